"""A Sphinx extension for the pages whose code a reader can edit and run in the browser.

A page under ``try-it`` gets the script that does so. In it, ``<!-- lesson: tute.ipynb -->`` stands
for the cells of that notebook in ``examples/``, so each lesson is written once.
"""

import json
import re
import zipfile
from importlib import import_module, metadata
from pathlib import Path

PYODIDE_VERSION = "314.0.8"
EXAMPLES = Path(__file__).parent.parent / "examples"
LESSON = re.compile(r"<!-- lesson: (\S+) -->")


def insert_lessons(app, page, source):
    def as_markdown(found):
        notebook = EXAMPLES / found[1]
        app.env.note_dependency(notebook)
        cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
        texts = ((cell["cell_type"], "".join(cell["source"])) for cell in cells)
        return "\n\n".join(
            f"```python\n{text}\n```" if kind == "code" else text for kind, text in texts
        )

    source[0] = LESSON.sub(as_markdown, source[0])


def add_script(app, page, template, context, tree):
    if page.startswith("try-it"):
        app.add_css_file("try-it/page.css")
        app.add_js_file("try-it/page.js", **{"data-pyodide": app.config.pyodide_url}, defer="defer")


def pack_library(app, error):
    """Zip the library that the manual describes, and attrs, for the browser to import."""
    if error or app.builder.format != "html":
        return
    target = Path(app.outdir, "_static", "try-it", "library.zip")
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for package in "tricktaking", "attr", "attrs":
            folder = Path(import_module(package).__file__).parent
            for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.json")]):
                archive.write(path, path.relative_to(folder.parent))
        # Its licence must go with each copy, and it reads its own version from these files.
        for path in metadata.files("attrs"):
            if path.name in ("LICENSE", "METADATA"):
                archive.write(path.locate(), str(path))


def setup(app):
    default = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
    app.add_config_value("pyodide_url", default, "html")
    app.connect("source-read", insert_lessons)
    app.connect("html-page-context", add_script)
    app.connect("build-finished", pack_library)
    return {"parallel_read_safe": True}
