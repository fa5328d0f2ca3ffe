"""R5: teamwork."""

from typing import Annotated, Literal

from pydantic import Field

from drifting.rules import rolls
from drifting.rules.house import HouseRules
from drifting.rules.input_model import AnyCase, PairInput, spelling_among
from drifting.rules.rolls import Need, team_bonus
from drifting.table.combat import chances, rolling
from drifting.table.combat.action import Result
from drifting.table.combat.actions.task import CalledRoll
from drifting.table.core.command import Choices, Id
from drifting.table.core.draft import Draft
from drifting.table.core.events import Rolled
from drifting.table.core.records import Actor, Roll, Throw
from drifting.table.core.refusal import Forbidden, Malformed
from drifting.table.core.secrecy import controls
from drifting.table.core.wording import Wording


class Member(Choices):
    who: Id
    attributes: PairInput


class Team(CalledRoll, Choices):
    """The step's own `modifier` goes to every member; its Specialty and Flaws to those who have them."""

    title, rule = "Teamwork", "R5"
    wordings = {
        "team_any": Wording(
            "Teamwork, where one success is enough: {text}.",
            "R5",
            bare="Teamwork, where one success is enough.",
        ),
        "team_all": Wording(
            "Teamwork, where everyone must succeed: {text}.",
            "R5",
            bare="Teamwork, where everyone must succeed.",
        ),
        "team_super": Wording("The team has a Super Success.", "R5", "good"),
        "team_success": Wording("The team succeeds.", "R5", "good"),
        "team_fail": Wording("The team fails.", "R5", "bad"),
        "team_booboo": Wording("The whole team Boo-Boos.", "R5", "bad"),
        "shares_super": Wording("{who} gets a biscuit for it.", "R5", "good", "biscuit"),
        "shares_booboo": Wording("{who} shares the Boo-Boo.", "R5", "bad", "booboo"),
    }

    do: Literal["team"]
    members: tuple[Member, ...] = Field(min_length=2, max_length=30)
    need: Annotated[Need, AnyCase] = "any"

    def carry_out(self, draft: Draft) -> None:
        actors = [draft.find(member.who) for member in self.members]
        if len({actor.id for actor in actors}) < len(actors):
            raise Malformed("members: somebody is in the team twice. Name each member once.")
        if not draft.seat.is_space_man:
            if not any(controls(draft.seat, actor) for actor in actors):
                raise Forbidden("One of the team must be yours.")
            if any(actor.owner is None for actor in actors):
                raise Forbidden("Only the Space Man can put the Space Man's characters in a team.")
        bonuses = (("teamwork", team_bonus(len(actors))),)
        throws = []
        for member, actor in zip(self.members, actors, strict=True):
            throw = Throw(who=actor.id, attributes=member.attributes, bonuses=bonuses)
            throws.append(member.onto(draft, self._share_of(draft, actor).onto(draft, throw)))
        self.call(draft, Roll(id=draft.new_id(), kind="team", throws=tuple(throws), need=self.need), actors)

    def _share_of(self, draft: Draft, actor: Actor) -> Choices:
        if not controls(draft.seat, actor):
            return Choices()
        sheet = draft.state.sheet(actor.id)
        return Choices(
            specialty=self.specialty and spelling_among(self.specialty, sheet.specialties),
            flaws=tuple(flaw for flaw in self.flaws if spelling_among(flaw, sheet.flaws)),
            modifier=self.modifier,
        )

    @classmethod
    def announce(cls, draft: Draft, roll: Roll) -> None:
        draft.tell(
            f"team_{roll.need}", roll.throws[0].who, text=roll.label, audience=rolling.audience_of(roll)
        )

    @classmethod
    def consequences(cls, draft: Draft, roll: Roll, dice: list[Rolled]) -> Result:
        level = rolls.team_level([each.level for each in dice], roll.need)
        draft.tell(f"team_{level}", dice[0].throw.who, audience=rolling.audience_of(roll))
        for member in dice:
            rolling.hand_out_biscuits(draft, roll, member.throw.who, level)
            if level in ("super", "booboo") and not roll.blind:
                draft.tell(f"shares_{level}", member.throw.who)
        return Result(level)

    @classmethod
    def chance(cls, roll: Roll, totals: list[int], place: int, house: HouseRules) -> float | None:
        return chances.team_succeeds(totals, roll.need)
