"""The JSON Patch (RFC 6902) that turns one piece of a view into the next."""

from collections.abc import Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict


class Operation(TypedDict):
    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Any]


Patch = list[Operation]
Path = tuple[str | int, ...]
Change = tuple[Path, Any]

# An object in an array is known by the first of these that it has, so it is patched and not sent again.
_NAMING_KEYS = ("id", "who", "action", "target", "name", "label", "kind")
_ARRAYS = (list, tuple)


def patch_between(was: object, now: object, path: str = "") -> Patch:
    patch: Patch = []
    if was is not now and was != now:
        _differ(patch, path, was, now)
    return patch


def _differ(patch: Patch, path: str, was: Any, now: Any) -> None:
    # An object with another id is another thing, and is smaller sent whole.
    if isinstance(was, dict) and isinstance(now, dict) and was.get("id") == now.get("id"):
        _differ_objects(patch, path, was, now)
    elif isinstance(was, _ARRAYS) and isinstance(now, _ARRAYS) and was and now:
        _differ_arrays(patch, path, was, now)
    else:
        patch.append({"op": "replace", "path": path, "value": now})


def _differ_objects(patch: Patch, path: str, was: dict[str, Any], now: dict[str, Any]) -> None:
    for key, value in now.items():
        if key not in was:
            patch.append({"op": "add", "path": _inside(path, key), "value": value})
        elif was[key] is not value and was[key] != value:
            _differ(patch, _inside(path, key), was[key], value)
    if was.keys() != now.keys():
        patch += [{"op": "remove", "path": _inside(path, key)} for key in was if key not in now]


def _inside(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def _differ_arrays(patch: Patch, path: str, was: Sequence[Any], now: Sequence[Any]) -> None:
    old, new = list(map(_identity, was)), list(map(_identity, now))
    if set(old).isdisjoint(new):
        patch.append({"op": "replace", "path": path, "value": now})
        return
    # The array is mended from the front, so all before `start` already stands as it will.
    for tag, old_start, old_end, start, end in _alignment(old, new):
        if tag == "equal":
            for index, before in enumerate(was[old_start:old_end], start):
                if before is not now[index] and before != now[index]:
                    _differ(patch, f"{path}/{index}", before, now[index])
            continue
        replaced = min(end, start + old_end - old_start)
        for index in range(start, end):
            op: Literal["replace", "add"] = "replace" if index < replaced else "add"
            patch.append({"op": op, "path": f"{path}/{index}", "value": now[index]})
        patch += [{"op": "remove", "path": f"{path}/{end}"}] * (old_end - old_start - (end - start))


def _alignment(old: list[Hashable], new: list[Hashable]) -> Sequence[tuple[str, int, int, int, int]]:
    if old == new:
        return [("equal", 0, len(old), 0, len(new))]
    return SequenceMatcher(None, old, new).get_opcodes()


def _identity(item: object) -> Hashable:
    if isinstance(item, dict):
        for key in _NAMING_KEYS:
            if isinstance(name := item.get(key), str):
                return name
    return item if isinstance(item, str) else repr(item)


def as_changes(patch: Patch, view: Mapping[str, Any]) -> list[Change]:
    """For clients that don't ask for patches, given the view that the patch led to.

    A change can only replace a value, so whatever gained or lost a member is sent whole.
    """
    resized = {each["path"].rpartition("/")[0] for each in patch if each["op"] != "replace"}
    changes: dict[Path, Any] = {}
    for operation in patch:
        path: Path = ()
        pointer, value = "", view
        for token in operation["path"].split("/")[1:]:
            if pointer in resized:
                break
            key: Any = token.replace("~1", "/").replace("~0", "~") if isinstance(value, dict) else int(token)
            path, pointer, value = (*path, key), f"{pointer}/{token}", value[key]
        changes[path] = value
    return list(changes.items())
