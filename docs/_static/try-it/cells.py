"""Runs a cell in the browser as a notebook does: it shows what is printed, then the last value."""

import ast
import io
import linecache
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout

from tricktaking.core.notebooks import Text

MAX_OUTPUT = 20_000  # characters from one run; an endless loop that prints must not fill the page


class Output(io.TextIOBase):
    """Hands text to the page as it is written, up to the limit."""

    def __init__(self, send):
        self.send, self.left = send, MAX_OUTPUT

    def write(self, text):
        if text and self.left >= 0:
            self.send("text", text[: self.left])
            self.left -= len(text)
            if self.left < 0:
                self.send("text", f"\n... Only the first {MAX_OUTPUT:,} characters are shown.")
        return len(text)


def run(source, name, send):
    """Whether the cell ran without an error. ``send(kind, text)`` is given each piece of output."""
    linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    output = Output(send)
    try:
        with redirect_stdout(output), redirect_stderr(output):
            show(value_of(source, name), output, send)
    except BaseException as error:  # even `exit()` should end only the cell
        send("error", report(error)[-MAX_OUTPUT:])
        return False
    return True


def value_of(source, name):
    tree, names = ast.parse(source, name), vars(sys.modules["__main__"])
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, name, "exec"), names)
    return last and eval(compile(ast.Expression(last.value), name, "eval"), names)


def show(value, output, send):
    if hasattr(type(value), "_repr_svg_") and (picture := value._repr_svg_()):
        send("picture", str(picture))
    elif isinstance(value, Text):
        print(value, file=output)
    elif value is not None:
        print(repr(value), file=output)


def report(error):
    """The error, after the reader's own lines that led to it, without the library's."""
    frames = traceback.extract_tb(error.__traceback__)
    own = traceback.StackSummary.from_list([f for f in frames if f.filename.startswith("cell ")])
    *where, what = traceback.format_exception_only(error)
    return "".join([*own.format(), *where, what.replace(f"{type(error).__module__}.", "", 1)])


def no_input(prompt=""):
    raise OSError("this page cannot ask for input: put the value in the code, and run it again")
