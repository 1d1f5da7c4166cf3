"""The lesson notebooks run in Jupyter's own kernel, and say what the library does."""

import inspect
import re

import pytest

import tricktaking as tt
from tests.catalogue import ROOT

nbclient = pytest.importorskip("nbclient")
nbformat = pytest.importorskip("nbformat")
pytest.importorskip("ipykernel")

QUOTED = re.compile(r"^```py\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# What the prose and the questions rely on, in order.
ANSWERS = {
    "tootatoo": [
        "AH: Clubs were led",
        "You cannot follow suit, so any card will do.",
        "Seat 1 wins the trick with the two of hearts",
        "Seat 2 wins the trick with the three of diamonds",
        "Points: 2 for Seat 0 and Seat 2; 3 for Seat 1 and Seat 3.",
        "The five of hearts: -2. The queen of spades: 4.",
    ],
    "tute": [
        "Seat 1 wins the trick with the three of coins",
        "The cards are worth 25",
        "Highlighted: the three of coins and the king of coins.",
        "so any card will do",
        "you may declare coins",
        "Points: 51 for Seat 0",
        "Points: 49 for Seat 0; 65 for Seat 1.",
        "Lead 12-oros: (55, 75), and seat 1 wins.",
        "Lead 4-copas: (65, 65), and seat 0 wins.",
    ],
}
each_lesson = pytest.mark.parametrize("name", ANSWERS)


def lesson(name):
    notebook = nbformat.read(ROOT / "examples" / f"{name}.ipynb", as_version=4)
    nbformat.validate(notebook)
    return notebook


def quoted(notebook):
    """The blocks of code in the prose. The last is the answer to the house rule."""
    return QUOTED.findall("\n".join(c.source for c in notebook.cells if c.cell_type == "markdown"))


def shown(cell):
    return "".join(
        output.get("text") or output.data.get("image/svg+xml") or output.data["text/plain"]
        for output in cell.outputs
    )


@each_lesson
def test_a_lesson_runs_gives_its_answers_and_knows_a_mended_house_rule(name, tmp_path):
    notebook = lesson(name)
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    rule = next(n for n, source in enumerate(code) if source.startswith("@rules."))
    mended = re.sub(r"(?ms)^def .*?\n(?=\n\n)", quoted(notebook)[-1], code[rule], count=1)
    # As a student does: each cell twice over, then the mended rule and all that follows it.
    twice = [source for source in code for _ in range(2)]
    notebook.cells = list(map(nbformat.v4.new_code_cell, [*twice, mended, *code[rule + 1 :]]))
    nbclient.execute(notebook, cwd=tmp_path, timeout=120)

    outputs = list(map(shown, notebook.cells))
    first, again = outputs[: len(twice) : 2], outputs[1 : len(twice) : 2]
    assert first == again
    assert re.search(".*".join(map(re.escape, ANSWERS[name])), "".join(first), re.DOTALL)
    assert first[rule + 1].startswith("Not yet")
    assert outputs[len(twice) + 1].startswith("Right!")
    assert not [text for text in first if text.startswith(("'", '"', "<State", "<View", "Score("))]


@each_lesson
def test_a_lesson_quotes_the_sheet_as_it_is(name):
    sheet = inspect.getsource(getattr(tt, name.title()).sheet)
    lines = "".join(quoted(lesson(name))[:-1]).splitlines()
    assert lines
    assert [line for line in lines if line not in map(str.strip, sheet.splitlines())] == []


@each_lesson
def test_a_lesson_is_kept_without_its_answers(name):
    assert not any(cell.get("outputs") for cell in lesson(name).cells)
