"""How each kind of fact reads. Events hold no sentences, so these can change at any time."""

from typing import NamedTuple

from drifting.table.view.shapes import Moment, Tone


class Wording(NamedTuple):
    """Blanks: who, target, amount, text, speaker, listener, terms (the amount's sum) and duration."""

    text: str
    rule: str | None = None
    tone: Tone = "plain"
    moment: Moment | None = None
    vague: str | None = None  # for those who may not know `who`'s numbers; empty leaves the line out
    felt: str | None = None  # for those who see `target` but not `who`; without it the line is left out
    bare: str | None = None  # for a fact with no `text`
    mutual: bool = False  # it tells of `target` too, so it is only for those who see both


_ATTACKED = "Something unseen goes for {target}."

WORDINGS: dict[str, Wording] = {
    # The table and its people
    "opened": Wording("The table opens: {text}.", tone="quiet"),
    "sits": Wording("{speaker} pulls up a chair.", tone="quiet"),
    "unseated": Wording("{speaker} has left the table.", tone="quiet"),
    "says": Wording("{text}", tone="chat"),
    "whispers": Wording("{text}", tone="whisper"),
    "configured": Wording(
        "The Space Man sets {text}.", tone="quiet", bare="The Space Man changes the table's settings."
    ),
    "action_offered": Wording("A new action is on offer: {text}.", "A12", "quiet"),
    "action_removed": Wording("No longer on offer: {text}.", "A12", "quiet"),
    # The cast
    "arrives": Wording("{who} turns up."),
    "appears": Wording("{who} steps out of hiding."),
    "unmasked": Wording("{text} turns out to be {who}."),
    "numbers_shown": Wording("{who}'s numbers are now on the table.", tone="quiet"),
    "concealed": Wording("What the players know of {who} changes.", tone="quiet"),
    "removed": Wording("{who} is gone."),
    "edited": Wording("{who}'s sheet changes.", tone="quiet", vague=""),
    "approved": Wording("{who} is cleared for duty. {text}", "C3", "good"),
    "returned": Wording("{who}'s sheet is sent back. {text}", "C3", "whisper"),
    "improves": Wording("{who}'s {text} rises to {amount}.", "C5", "good", vague=""),
    "learns": Wording("{who} gains a Specialty: {text}.", "C5", "good", vague=""),
    "claims_experience": Wording("{who}'s sheet claims Experience: {text}.", "C5", vague=""),
    "overruled": Wording("The Space Man rules on {who}: {text}.", vague=""),
    "amended": Wording("The Space Man amends {who}'s roll. The dice stand.", "R1"),
    "biscuit": Wording("{who} gets {text} biscuits.", "R3", "good", "biscuit", bare="{who} gets a biscuit."),
    "biscuit_taken": Wording("{who} hands over {text} biscuits.", "R3", bare="{who} hands over a biscuit."),
    # Rolls
    "asked": Wording("{who} is asked to roll.", tone="quiet"),
    "has_thrown": Wording("{who} has thrown.", tone="quiet"),
    "claims": Wording("{who} claims a Specialty: {text}. The roll waits for the Space Man.", "R2", "quiet"),
    "claim_allowed": Wording("{who}'s Specialty counts here: {text}.", "R2", "quiet"),
    "claim_denied": Wording("{who}'s Specialty doesn't count here: {text}.", "R2"),
    "cancelled": Wording("{who}'s roll is called off.", tone="quiet"),
    "rolls_blind": Wording("{who} rolls blind. Only the Space Man knows how it went."),
    "rerolls": Wording("{who} spends a biscuit on a new die.", "R3"),
    "roll_again": Wording("Nobody has won yet, so {who} and the other side roll again.", "R6"),
    "tries_task": Wording("{who} tries: {text}.", "R1"),
    "tries_versus": Wording(
        "{who} against {target}: {text}.", "R6", felt=_ATTACKED, bare="{who} against {target}."
    ),
    "higher_die": Wording("The results are level, and {who} has the higher die.", "R6", "quiet", mutual=True),
    "wins": Wording("{who} wins.", "R6", felt="{target} loses."),
    "wins_narrowly": Wording(
        "{who} wins, though {target} succeeded too.", "R6", felt="{target} loses, narrowly."
    ),
    "nobody_wins": Wording("{who} doesn't win, and nor does anybody else.", "R6"),
    "team_any": Wording(
        "Teamwork, where one success is enough: {text}.", "R5", bare="Teamwork, where one success is enough."
    ),
    "team_all": Wording(
        "Teamwork, where everyone must succeed: {text}.", "R5", bare="Teamwork, where everyone must succeed."
    ),
    "team_super": Wording("The team has a Super Success.", "R5", "good"),
    "team_success": Wording("The team succeeds.", "R5", "good"),
    "team_fail": Wording("The team fails.", "R5", "bad"),
    "team_booboo": Wording("The whole team Boo-Boos.", "R5", "bad"),
    "shares_super": Wording("{who} gets a biscuit for it.", "R5", "good", "biscuit"),
    "shares_booboo": Wording("{who} shares the Boo-Boo.", "R5", "bad", "booboo"),
    # Turns
    "start": Wording("A Dramatic Situation!", "D1", moment="fanfare"),
    "end": Wording("The Dramatic Situation is over.", "D1"),
    "round": Wording("Round {amount}.", "D5", "quiet"),
    "turn": Wording("{who}'s turn.", "D4", "quiet", "turn"),
    "stalled": Wording("Nobody can act. The Space Man may let a round pass, or end the situation.", "D5"),
    "loses_turn": Wording("{who} spends the turn waking up.", "H2"),
    "joins": Wording("{who} joins the order.", "D2"),
    "leaves": Wording("{who} leaves the order.", "D5"),
    "swaps": Wording("{who} lets {target} go first.", "D3"),
    "reordered": Wording("{who} has a new place in the order.", "D2"),
    # Moving
    "moves": Wording("{who} moves to {text}.", "D4"),
    "steps_away": Wording("{who} steps away.", "D4"),
    "hurries": Wording("{who} moves faster: {amount} m more.", "A1", vague="{who} moves faster."),
    "stands": Wording("{who} stands up.", "A4"),
    "free_attack": Wording("{target} turns away, so {who} gets a free attack.", "D7"),
    "tries_withdraw": Wording("{who} tries to withdraw.", "A5"),
    "withdraws": Wording("{who} gets clear, and may go {amount} m.", "A5", "good", vague="{who} gets clear."),
    "stays": Wording("{who} can't get away.", "A5", "bad"),
    # Fighting
    "tries_attack": Wording("{who} attacks {target}: {text}.", "A2", felt=_ATTACKED),
    "tries_grab": Wording("{who} grabs at {target}.", "A6", felt=_ATTACKED),
    "tries_break_free": Wording("{who} tries to break free of {target}.", "A6"),
    "tries_reverse": Wording("{who} tries to reverse {target}'s hold.", "A6"),
    "tries_pin": Wording("{who} tries to pin {target}.", "A6", felt=_ATTACKED),
    "tries_disarm": Wording("{who} tries to disarm {target}.", "A7", felt=_ATTACKED),
    "tries_manoeuvre": Wording("{who} tries a Manoeuvre on {target}.", "A8", felt=_ATTACKED),
    "tries_trip": Wording("{who} tries to trip {target}.", "A9", felt=_ATTACKED),
    "tries_shove": Wording("{who} tries to shove {target}.", "A10", felt=_ATTACKED),
    "tries_custom": Wording("{who} tries: {text}.", "A12"),
    "custom_words": Wording("{text}", "A12", "story"),
    "affected": Wording("It gets {who}.", "A12"),
    "unaffected": Wording("{who} escapes it.", "A12"),
    "undefended": Wording("{who} doesn't defend.", "A2"),
    "misses": Wording("{who} misses {target}.", "A2", felt="It misses {target}."),
    "foiled": Wording("{target} is having none of it.", "R6", felt="{target} is having none of it."),
    "stray_die": Wording("{who}'s miss may go astray, on a 5 or less: rolled {amount}.", "A6"),
    "stray": Wording("It hits {who} instead.", "A6", "bad"),
    "floored": Wording("{who} is On The Floor.", "A9"),
    "outmanoeuvred": Wording("{who} falls for it: −2 on the next {amount} rolls.", "A8"),
    "shoves": Wording(
        "{who} shoves {target} back {amount} m.",
        "A10",
        vague="{who} shoves {target} back.",
        felt="{target} is shoved back.",
    ),
    "disarms": Wording(
        "{target}'s {text} lands {amount} m away.",
        "A7",
        vague="{target}'s {text} goes flying.",
        felt="{target}'s {text} goes flying.",
    ),
    "snatches": Wording("{who} takes {target}'s {text}.", "A7", felt="{target}'s {text} is snatched away."),
    "holds": Wording("{who} has hold of {target}.", "A6", felt="Something has hold of {target}."),
    "squeezes": Wording("{who} still has hold of {target}, and makes it count.", "A6", felt=_ATTACKED),
    "pinned": Wording("{who} is pinned On The Floor.", "A6"),
    "breaks_free": Wording("{who} breaks free.", "A6", "good"),
    "releases": Wording("{who} lets go of {target}.", "A6", felt="{target} is let go."),
    # Gear
    "wields": Wording("{who} readies: {text}.", tone="quiet"),
    "stows": Wording("{who}'s hands are empty.", tone="quiet"),
    "drops": Wording("{who} drops: {text}."),
    "picks_up": Wording("{who} picks up: {text}.", "A7"),
    "loots": Wording("{who} relieves {target} of: {text}.", "C4"),
    "gives": Wording("{who} hands {target}: {text}."),
    # Harm
    "hurt": Wording(
        "{who} takes {amount} damage ({terms}).", "H1", "bad", vague="{who} takes {amount} damage."
    ),
    "unhurt": Wording("{who} takes no damage ({terms}).", "H1", vague="{who} takes no damage."),
    "dying": Wording("{who} is down, and dying.", "H2", "bad", "down"),
    "dead": Wording("{who} is dead.", "H2", "bad", "death"),
    "waking": Wording("{who} will live, and is waking.", "H2", "good"),
    "awake": Wording("{who} comes round.", "H2", "good"),
    "knocked_out": Wording(
        "{who} is only knocked out, for {amount} minutes.", "H4", vague="{who} is only knocked out."
    ),
    "tries_first_aid": Wording("{who} gives First Aid to {target}.", "A11"),
    "healed": Wording("{who} is patched up to {amount} Health.", "A11", "good", vague="{who} is patched up."),
    "no_better": Wording("{who} is no better for it.", "A11", "bad"),
    "passes": Wording("{who} leaves {target} to somebody else.", "H2"),
    "rested": Wording("{who} mends to {amount} Health.", "H5", "good", vague=""),
    "tries_fall": Wording("{who} falls {amount} m.", "H6"),
    "exposed": Wording("{who} is in vacuum.", "H7", "bad"),
    "breathes": Wording("{who} has air again.", "H7", "good"),
    "suffocates": Wording("{who} runs out of breath.", "H7", "bad"),
    # Time
    "time_passes": Wording("Time passes: {duration}."),
    "clock_added": Wording("A clock starts: {text}."),
    "clock_set": Wording("The Space Man adjusts a clock: {text}.", tone="quiet"),
    "clock_removed": Wording("A clock is put away: {text}.", tone="quiet"),
    "clock_rang": Wording("Time is up: {text}.", tone="bad", moment="alarm"),
}
