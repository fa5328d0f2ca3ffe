"""The crew's Space Credits."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from drifting.adjustable import adjustable, variable
from drifting.rules.input_model import BooleanAsWord, NotBoolean, Printable
from drifting.table.campaign.ship.records import Payment, Purse
from drifting.table.core.command import Command
from drifting.table.core.draft import Draft
from drifting.table.core.events import Value
from drifting.table.core.refusal import Malformed, Refused
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings

MOST_PAYMENTS = adjustable("ledger", 10_000)
LARGEST_PAYMENT = 999_999_999

Reason = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200), Printable, BooleanAsWord]


def the_purse(state: State) -> Purse:
    return state.the(Purse) or Purse()


class Pay(Command):
    """Only the Space Man can run the crew into debt."""

    do: Literal["pay"]
    amount: Annotated[int, NotBoolean] = Field(
        ge=-LARGEST_PAYMENT, le=LARGEST_PAYMENT, description="Into the purse, or out of it if below 0."
    )
    reason: Reason = ""

    def carry_out(self, draft: Draft) -> None:
        purse = the_purse(draft.state)
        balance, number = purse.credits + self.amount, purse.entries + 1
        if not self.amount:
            raise Malformed("amount: say how many Credits, such as 200 or -50.")
        if number > MOST_PAYMENTS:
            raise Refused(f"A ledger has {MOST_PAYMENTS:,} lines. The host can raise {variable('ledger')}.")
        if self.amount < 0 and balance < 0:
            draft.object_to(f"That is more than the purse holds, which is {_credits(purse.credits)}.")
        draft.put(Purse(credits=balance, entries=number))
        draft.put(
            Payment(
                id=draft.new_id(),
                number=number,
                amount=self.amount,
                balance=balance,
                reason=self.reason,
                by=draft.seat.name,
                at=draft.now,
            )
        )
        values: dict[str, Value] = {"amount": self.amount, "reason": self.reason}
        draft.tell("paid", amount=self.amount, text=self.reason, values=values)


def _credits(amount: int) -> str:
    return f"{amount:,} Credit{'' if abs(amount) == 1 else 's'}".replace("-", "−")


def _payment(values: dict[str, Value]) -> str:
    amount, reason = values["amount"], values["reason"]
    assert isinstance(amount, int)
    paid = f"{'receive' if amount > 0 else 'pay'} {_credits(abs(amount))}"
    return f"{paid}: {str(reason).rstrip('.')}" if reason else paid


WORDINGS: Wordings = {"paid": Wording("The crew {text}.", listing=_payment)}

COMMANDS = (Pay,)
