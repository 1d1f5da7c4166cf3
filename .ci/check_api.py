"""Fail if the public API has broken since a git revision: ``check_api.py REVISION``."""

import subprocess
import sys
import tempfile
from pathlib import Path

import griffe

PUBLIC_MODULES = {
    "tricktaking",
    "tricktaking.adapters",
    "tricktaking.adapters.pettingzoo",
    "tricktaking.analysis",
    "tricktaking.display",
    "tricktaking.formats",
    "tricktaking.games",
    "tricktaking.rules",
    "tricktaking.testing",
}


class AttrsAsDataclasses(griffe.Extension):
    """Griffe derives a dataclass's ``__init__`` but not an attrs class's, so relabel ours."""

    def on_class_instance(self, *, cls, **_):
        for decorator in cls.decorators:
            if decorator.callable_path == "attrs.frozen":
                value = decorator.value
                name = value.function if isinstance(value, griffe.ExprCall) else value
                name.name = "dataclass"
                cls.module.set_member(
                    "dataclass", griffe.Alias("dataclass", "dataclasses.dataclass")
                )
                cls.module.imports["dataclass"] = "dataclasses.dataclass"


def load(source):
    package = griffe.load(
        "tricktaking",
        search_paths=[source],
        try_relative_path=False,
        allow_inspection=False,
        extensions=griffe.load_extensions(AttrsAsDataclasses()),
    )
    modules = [package]
    for module in modules:
        module.public = module.path in PUBLIC_MODULES
        modules += (m for m in module.members.values() if not m.is_alias and m.is_module)
    return package


def is_private(found):
    """A private field is an argument of the generated ``__init__``, but no user passes it."""
    if found.obj.path.endswith(".Hand.__init__"):
        return True  # docs/compatibility.md says that this constructor is not for users
    changed = found.old_value or found.new_value
    return isinstance(changed, griffe.Parameter) and changed.name.startswith("_")


def main(revision):
    archive = subprocess.check_output(["git", "archive", revision, "src"])
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        breaks = [
            found.explain(griffe.ExplanationStyle.MARKDOWN)
            for found in griffe.find_breaking_changes(load(Path(folder, "src")), load(Path("src")))
            if not is_private(found)
        ]
    print(*breaks, f"{len(breaks)} breaking changes since {revision}", sep="\n")
    return 1 if breaks else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
