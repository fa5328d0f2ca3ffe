"""Each table's row says how large its log is."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("log_bytes", sa.BigInteger, nullable=False, server_default="0"))
    op.execute(
        "UPDATE tables SET log_bytes = "
        "(SELECT coalesce(sum(length(body)), 0) FROM events WHERE table_id = tables.id)"
    )
