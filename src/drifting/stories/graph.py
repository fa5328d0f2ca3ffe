"""Which of a story's scenes lead to which, as text for a terminal, Mermaid or DOT."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Literal, NamedTuple

from drifting.stories.language.story import Story

Kind = Literal["start", "scene", "pool", "ending"]

_KINDS: dict[str, Kind] = {"scenes": "scene", "situations": "scene", "pool": "pool", "endings": "ending"}
_NAMED_STARTS = ("events", "actions")

_IN_TEXT = {"start": "{}:", "scene": "{}", "pool": "({})", "ending": "[{}]"}
_IN_MERMAID = {"start": '(["{}"])', "scene": '["{}"]', "pool": '{{{{"{}"}}}}', "ending": '[["{}"]]'}
_IN_DOT = {"start": "oval", "scene": "box", "pool": "hexagon", "ending": "doubleoctagon"}
_KEY = "(a pool), [an ending], ↑ back to a scene above"
_WIDEST_COLUMN = 24


class Node(NamedTuple):
    kind: Kind
    name: str


Graph = dict[Node, list[Node]]


def _node(part: str) -> Node:
    section, _, name = part.partition(".")
    if section in _KINDS:
        return Node(_KINDS[section], name)
    return Node("start", part if section in _NAMED_STARTS else section)


def graph_of(story: Story) -> Graph:
    """In the order of play. What a routine leads to, so does every part that runs it."""
    direct = defaultdict[str, list[str]](list)
    for start, end in story.leads:
        direct[start].append(end)
    for pool, scenes in story.pools.items():
        direct[f"pool.{pool}"] += [f"scenes.{each.id}" for each in scenes]
    direct["whenever"] = [f"endings.{name}" for name, each in story.endings.items() if each.when]
    graph: Graph = {Node("start", "opening"): []}
    for part in [each for each in direct if not each.startswith("routines.")]:
        if ends := [_node(each) for each in _past_routines(part, direct)]:
            graph[_node(part)] = list(dict.fromkeys([*graph.get(_node(part), ()), *ends]))
    return {node: graph.get(node, []) for node in _in_order(graph)}


def _past_routines(part: str, direct: dict[str, list[str]]) -> Iterator[str]:
    seen, waiting = set(), direct[part][::-1]
    while waiting:
        if not (end := waiting.pop()).startswith("routines."):
            yield end
        elif end not in seen:
            seen.add(end)
            waiting += direct.get(end, [])[::-1]


def _in_order(graph: Graph) -> list[Node]:
    """From each start in turn, each node comes before all that it leads to, except round a loop."""
    order: list[Node] = []
    seen: set[Node] = set()
    for root in sorted(graph, key=lambda each: each.kind != "start"):
        finished, path = list[Node](), [] if root in seen else [(root, reversed(graph[root]))]
        seen.add(root)
        while path:
            if onward := next((each for each in path[-1][1] if each not in seen), None):
                seen.add(onward)
                path.append((onward, reversed(graph.get(onward, []))))
            else:
                finished.append(path.pop()[0])
        order += reversed(finished)
    return order


def as_text(story: Story, width: int) -> str:
    """A row for each part that leads somewhere."""
    graph = graph_of(story)
    rows = [node for node, ends in graph.items() if ends]
    place = {node: number for number, node in enumerate(rows)}
    column = min(_WIDEST_COLUMN, max((len(_written(each)) for each in rows), default=0))
    lines = [f"{story.title}: {_KEY}"]
    for node in rows:
        ends = [_written(each) + "↑" * (place.get(each, len(rows)) <= place[node]) for each in graph[node]]
        start = f"  {_written(node) + ' ':─<{column + 1}}─▶ "
        lines += [""] * (node.kind == "start")
        lines += wrap(
            ", ".join(ends),
            width,
            initial_indent=start,
            subsequent_indent=" " * (column + 6),
            break_long_words=False,
        )
    return "\n".join(lines)


def _written(node: Node) -> str:
    return _IN_TEXT[node.kind].format(node.name)


def _id(story: Story, node: Node) -> str:
    return f"{story.id}__{node.kind}_{node.name.replace('.', '_')}"


def as_mermaid(stories: Sequence[Story]) -> str:
    lines = ["flowchart TD"]
    for story in stories:
        graph = graph_of(story)
        lines.append(f'  subgraph story_{story.id}["{story.id}"]')
        lines += [f"    {_id(story, each)}{_IN_MERMAID[each.kind].format(each.name)}" for each in graph]
        lines += [f"    {_id(story, each)} --> {_id(story, end)}" for each in graph for end in graph[each]]
        lines.append("  end")
    return "\n".join([*lines, ""])


def as_dot(stories: Sequence[Story]) -> str:
    lines = ["digraph stories {"]
    for story in stories:
        graph = graph_of(story)
        lines.append(f'  subgraph cluster_{story.id} {{\n    label="{story.id}"')
        lines += [
            f'    {_id(story, each)} [label="{each.name}" shape={_IN_DOT[each.kind]}]' for each in graph
        ]
        lines += [f"    {_id(story, each)} -> {_id(story, end)}" for each in graph for end in graph[each]]
        lines.append("  }")
    return "\n".join([*lines, "}", ""])
