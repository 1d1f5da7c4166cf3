"""Sphinx settings. Build with ``sphinx-build -W -n docs docs/_build``."""

import sys
from pathlib import Path

import tricktaking
from tricktaking.core.sheet.options import about_option, choices_of

project = "tricktaking"
release = tricktaking.__version__
html_show_copyright = False

sys.path.append(str(Path(__file__).parent))
extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.autosummary",
    "sphinx.ext.napoleon",
    "sphinx.ext.viewcode",
    "sphinx_copybutton",
    "try_it",
]
exclude_patterns = ["_build"]
html_theme = "furo"
html_title = f"{project} {release}"
html_static_path = ["_static"]
myst_heading_anchors = 3

# A copy button leaves out prompts and what is printed.
copybutton_exclude = ".linenos, .gp, .go, .gt, .gr"

# `name` in a docstring links to the name if it is documented, and is an argument otherwise.
default_role = "autolink"
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True}
napoleon_use_ivar = True

# The manual builds offline, so it has no inventory of other projects' names to link to.
nitpick_ignore_regex = [
    ("py:.*", r"(collections|concurrent|random|types|typing)\..*"),
    ("py:.*", r"(gymnasium|hypothesis|numpy|pettingzoo)\..*"),
    ("py:class", r".*\.(C|T|Described|Labelled|Saved)"),  # type variables, and a protocol
    ("py:class", "Executor"),
]


def list_options(app, what, name, thing, options, lines):
    """Add to a game's docstring what `option` says of each of its fields."""
    if isinstance(thing, type) and issubclass(thing, tricktaking.Game):
        for field in choices_of(thing):
            lines.append(f":param {field}: {tricktaking.explain(about_option(thing, field))}")


def mark_spanish(app, page, template, context, tree):
    """Tell browsers and screen readers that a page named ``*-es`` is in Spanish."""
    if page.endswith("-es"):
        context["language"] = "es"


def setup(app):
    app.connect("html-page-context", mark_spanish)
    app.connect("autodoc-process-docstring", list_options)
