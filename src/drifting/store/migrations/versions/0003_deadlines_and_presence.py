"""Each table's row says when its next deadline is, and servers leave notes of who is connected."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("deadline", sa.Double))
    op.create_table(
        "presence",
        sa.Column("host", sa.Text, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
