"""Running a game: the records of a deal, and the one transition between them."""

from importlib.util import find_spec


def is_compiled() -> bool:
    """Whether this is the platform wheel, in which mypyc has compiled the engine."""
    spec = find_spec(f"{__name__}.transition")
    return not ((spec and spec.origin) or ".py").endswith((".py", ".pyc"))
