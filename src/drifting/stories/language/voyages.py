"""What a voyage's file has beyond a story's: a chart of gates, its episodes and the ship's systems."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from drifting.stories.language.format import GateFile
from drifting.stories.language.scope import Scope
from drifting.stories.language.tags import TAGS

OWN_EPISODE = "from_a_file"  # the entry of `episodes` that stands for any which a writer adds

SETTABLE = {"aboard", "retired", "broken", "friend", "grudge", "fate"}
PROPERTIES = {
    "to",
    "cargo",
    "risk",
    "fee",
    "won",
    "ending",
    "kind",
    "added",
    "joined",
    "scars",
    "died",
    "ship",
}


def episodes_to_go(gates: Mapping[str, GateFile]) -> dict[str, int]:
    """From each gate to the last, by the shortest way."""
    found: dict[str, int] = {}
    for name in TopologicalSorter({name: each.to for name, each in gates.items()}).static_order():
        found[name] = min((found[each] + 1 for each in gates[name].to), default=0)
    return found


def check(scope: Scope) -> None:
    file = scope.file
    for name, legacy in file.legacies.items():
        with scope.at("legacies", name):
            for tag in (*legacy.helps, *legacy.hinders):
                scope.knows(tag, TAGS, "tag")
            if (person := legacy.person or legacy.lodger) and scope.is_a_voyage():
                scope.knows(person, file.people, "person")
    for name, system in file.systems.items():
        with scope.at("systems", name):
            scope.knows(system.room, scope.story.rooms, "room")
            for tag in system.hinders:
                scope.knows(tag, TAGS, "tag")
    for name, episode in file.episodes.items():
        with scope.at("episodes", name):
            if episode.scene and scope.knows(episode.scene, file.scenes, "scene"):
                scope.leads_to(f"scenes.{episode.scene}")
            for ending in episode.endings:
                scope.knows(ending, file.endings, "ending")
            if bool(episode.scene) != bool(episode.title):
                scope.problem("a finale has both 'scene' and 'title'; add the one that is missing.")
    if file.gates:
        _check_chart(scope)


def _check_chart(scope: Scope) -> None:
    gates, sound = scope.file.gates, True
    for name, gate in gates.items():
        with scope.at("gates", name):
            for each in gate.to:
                sound &= scope.knows(each, gates, "gate")
            for mark in gate.marks:
                scope.knows(mark, scope.file.marks, "mark")
    with scope.at("gates"):
        try:
            if sound and list(episodes_to_go(gates).values()).count(0) != 1:
                scope.problem("exactly one gate leads nowhere, and is the last; give the others 'to'.")
        except CycleError as circle:
            scope.problem(f"{', '.join(circle.args[1][1:])} lead round in a circle; remove one link.")
    with scope.at("episodes"):
        scope.knows(OWN_EPISODE, scope.file.episodes, "episode")
