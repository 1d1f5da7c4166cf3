"""Loading a game from JSON."""

from tricktaking.core import Game, NotationError
from tricktaking.formats import naming
from tricktaking.formats.json.tree import Node


def read_game(node: Node, known: list[type[Game]]) -> Game:
    """The game that `node` names, with its options."""
    named = node.only("name", "built_in", "options")["name"].of_type(str)
    if not isinstance(marked := node.get("built_in", False).value, bool):
        raise node["built_in"].fault("must be true or false")
    kind = naming.find_game(named, known, marked=marked, typed=False)
    options: dict[str, object] = {}
    for key, value in node.get("options", {}).of_type(dict).items():
        name = naming.option_named(kind, key)
        if name is None:
            raise naming.unknown_option(kind, key)
        if name in options:
            raise NotationError(f"the option {name} is given twice", text=key)
        if isinstance(value, (list, dict)):
            raise NotationError(f"the option {name} cannot be a list or an object", text=key)
        options[name] = naming.read_option(kind, name, [value])
    return naming.build_game(kind, options)
