"""The manual's "Try it" pages in real Chromium, with Pyodide from npm served on localhost."""

import runpy
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.catalogue import ROOT

for package in "sphinx", "myst_parser", "furo", "sphinx_copybutton":
    pytest.importorskip(package)
playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
expect = playwright.expect

NPM = shutil.which("npm")
CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
pytestmark = [
    pytest.mark.skipif(NPM is None, reason="there is no npm on PATH"),
    pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH"),
]
QUIET = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"
PHONE = {"width": 375, "height": 600}
PATIENCE = 240  # seconds; only a failing test waits this long


class Files(SimpleHTTPRequestHandler):
    """Serves the manual. A test can withhold the end of Python itself, or refuse it."""

    def do_GET(self):
        if self.path.endswith(".wasm") and self.server.refusing:
            self.send_error(503)
        else:
            super().do_GET()

    def copyfile(self, source, output):
        if self.path.endswith(".wasm"):
            output.write(source.read(1_000_000))
            self.server.flowing.wait(PATIENCE)
        super().copyfile(source, output)

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("manual")
    version = runpy.run_path(ROOT / "docs" / "try_it.py")["PYODIDE_VERSION"]
    fetch = [NPM, "pack", "--silent", "--prefer-offline", f"pyodide@{version}"]
    subprocess.run(fetch, cwd=root, check=True, timeout=PATIENCE)
    shutil.unpack_archive(root / f"pyodide-{version}.tgz", root, filter="data")
    settings = ["root_doc=try-it/index", "include_patterns=try-it/*", "pyodide_url=/package"]
    build = [sys.executable, "-m", "sphinx", "-qW", *(f"-D{s}" for s in settings), ROOT / "docs"]
    subprocess.run([*build, root], check=True, timeout=PATIENCE)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=root)) as server:
        server.address = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=QUIET.split())


@pytest.fixture
def page(site, browser):
    """In every test, no script may fail, and nothing may be asked of another server."""
    site.refusing, site.flowing = False, threading.Event()
    site.flowing.set()
    errors, requests = [], []
    with browser.new_context(base_url=site.address, viewport=PHONE) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.on("request", lambda request: requests.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
        site.flowing.set()
    assert not errors
    assert not [url for url in requests if not url.startswith((site.address, "data:"))]


def start(page, number, code=None):
    """Run a cell, with other code if given, and give its output."""
    cell = page.locator(".try-cell").nth(number)
    if code is not None:
        cell.get_by_role("textbox").fill(code)
    cell.get_by_role("button", name="Run").click()
    return cell.locator(".try-output")


def run(page, number, code=None):
    output = start(page, number, code)
    expect(page.get_by_role("button", name="Stop")).to_be_hidden()
    return output


def test_a_student_waits_edits_errs_loops_and_loses_nothing(page, site):
    """One story, because each start of Python takes seconds."""
    page.goto("try-it/")
    site.refusing = True
    assert "pyodide.asm.wasm could not be fetched" in run(page, 0).inner_text()

    site.refusing = False
    site.flowing.clear()
    editor = page.get_by_role("textbox", name="Code of cell 2")
    editor.fill('tt.play(state, "AS")')
    editor.press("Shift+Enter")
    expect(page.get_by_role("status")).to_contain_text("of about 13 MB")
    assert 0 <= page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
    expect(page.get_by_role("button", name="Stop")).to_be_in_viewport()
    site.flowing.set()
    expect(page.get_by_role("status")).to_have_text("There is an error in cell 2.")
    refusal = page.locator(".try-error").inner_text()
    assert 'File "cell 2", line 1' in refusal
    assert "IllegalMoveError: " in refusal
    assert "tricktaking" not in refusal

    picture = run(page, 1, 'tt.play(state, "KS")').get_by_role("img")
    assert "the king of spades from Seat 1" in picture.get_attribute("alt")
    assert picture.evaluate("async image => (await image.decode(), image.naturalWidth)") > 500
    assert run(page, 1, 'tt.explain("QD")').inner_text().strip() == "queen of diamonds"
    assert run(page, 1, 'print("<b>x</b>")').inner_text().strip() == "<b>x</b>"
    for code, error in ("1 +", "SyntaxError"), ("input()", "ask for input"), ("exit()", "Exit"):
        assert error in run(page, 1, code).locator(".try-error").inner_text()

    endless = "while True:\n    print(state.dealer)"
    expect(start(page, 1, endless)).to_contain_text("Only the first 20,000 characters")
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("status")).to_contain_text("Stopped")
    assert run(page, 1, "state.dealer").inner_text().strip() == "3"

    page.reload()
    assert editor.input_value() == "state.dealer"
    page.get_by_role("button", name="Undo my edits").click()
    assert editor.input_value().startswith("tt.play(state")


@pytest.mark.parametrize("name", ["tootatoo", "tute"])
def test_each_lesson_runs_to_its_end_with_its_pictures(page, name):
    page.goto(f"try-it/{name}.html")
    assert run(page, -1).get_by_role("img").count() == 1
    assert page.get_by_role("status").inner_text() == "Ready."
    assert page.locator(".try-output img").count() > 10
