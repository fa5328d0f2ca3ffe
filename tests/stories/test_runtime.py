"""What the runtime takes from the table, and what it does without."""

import subprocess
import sys

from msgspec import convert

from drifting.stories.language.memory import Memory, PendingRoll, Roller, Scene, SecondThoughts, Tactic, Turn
from drifting.stories.runtime import first_release
from drifting.table.core.records import Clock
from tests.stories.small_stories import Friends, attempt, released, tale

FROM_ITS_COPY = """
import sys
sys.modules.update(dict.fromkeys(["yaml", "shapely", "PIL"]))  # so that importing one fails
from drifting.stories import library
from tests.stories.small_stories import Friends
friends = Friends(library.compiled(*sys.stdin.read().split()))
while friends.prompt:
    friends.choose(friends.labels[0])
print(friends.view["ending"]["id"])
"""


def test_a_story_plays_from_its_copy_with_no_yaml_shapely_or_pillow():
    hunt = released("hunt")
    copies = f"{hunt.copy} {hunt.shared.copy}"
    ran = subprocess.run([sys.executable, "-c", FROM_ITS_COPY], input=copies, capture_output=True, text=True)
    assert ran.stdout.strip() in hunt.endings, ran.stderr


def test_a_storys_time_is_the_tables_clock_and_the_next_story_has_its_own():
    friends = Friends(tale(actions={"nap": {"label": "Nap", "time": 10}}))
    friends.choose("Nap")
    [clock] = friends.state.of(Clock).values()
    assert (clock.value, clock.size) == (90 * 60, 100 * 60)
    friends.rule({"do": "set_clock", "clock": clock.id, "value": 30 * 60})
    friends.choose("Nap")
    assert friends.left == 20
    friends.start(tale())
    assert [each.value for each in friends.state.of(Clock).values()] == [100 * 60]


def test_an_option_gives_its_roll_as_values():
    option = Friends(tale(actions={"try": attempt(modifier=-2)})).option("Try")
    assert option["test"] == "Brain + Fingers, hard −2"
    assert option["roll"] == {"attributes": ["brain", "fingers"], "modifiers": [("hard", -2)]}


def test_stakes_are_not_mistaken_for_trust_or_loss_by_their_words():
    hopes = ["the cat's trust +1", "the dog's trust +1", "the hen's trust +1", "the cat is lost"]
    friends = Friends(tale(actions={"go": {"label": "Go", "do": [{"hope": each} for each in hopes]}}))
    assert [each["text"] for each in friends.option("Go")["certain"]] == hopes


def test_the_first_releases_memory_is_read_into_its_types():
    """For the moments between beats, which the stored runs don't stop at."""
    scene, held = ["test", "brawl", ""], {"do": "withdraw", "who": "vex", "dice": [19, 3]}
    old = {
        "step": 9,
        "spent": 12,
        "values": {"here": "@galley", "~1f": 2, "test:brawl": 1, "test!bang": 3, "test.n": 4, "@@a:b.cut": 1},
        "offered": [{"kind": "accept", "held": held}, {"kind": "flee", "total": 9, "command": held}],
        "fight": {"scene": scene, "foes": {}, "routed": 1, "last": {"kind": "flee", "who": "vex"}},
        "pending": {
            "kind": "free",
            "members": [{"who": "vex", "attributes": ["arms", "legs"]}],
            **dict.fromkeys(("rerolled", "improvised"), True),
        },
    }
    memory = convert(first_release.upcast(old, {}), Memory)
    assert (memory.here, memory.off_the_clock, memory.values) == (
        "@galley",
        12,
        {"test.n": 4, "@@a:b.cut": 1},
    )
    assert (memory.wordings, memory.seen, memory.events) == ({"1f": 2}, {"test:brawl": 1}, {"test!bang": 3})
    assert memory.offered == {"1": SecondThoughts(None, None, held), "2": Tactic("flee", held)}
    assert (memory.fight.routed, memory.fight.last) == (True, Turn("vex", "flee"))
    assert memory.pending == PendingRoll(None, [Roller("vex", ("arms", "legs"))], [], True, None)
    old["pending"] = {"kind": "aftermath", "story": "test", "situation": "brawl", "it": "", "outcome": "won"}
    assert convert(first_release.upcast(old, {}), Memory).pending.scene == Scene(*scene)
