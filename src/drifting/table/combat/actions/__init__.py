"""Everything that a character can do. A new action is a new module here, and nothing else need list it."""

from importlib import import_module
from pkgutil import iter_modules

from drifting.table.combat.action import Action, RollingAction


def _defined_here() -> list[type[Action]]:
    modules = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]
    return [
        each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Action) and each.__module__ == module.__name__
        if each.model_fields["do"].annotation is not str  # a base that others share has no verb
    ]


ACTIONS = sorted(_defined_here(), key=lambda each: each.menu_place)
ROLLING = {each.verb(): each for each in ACTIONS if issubclass(each, RollingAction)}
