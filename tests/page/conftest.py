"""The built page in Chromium, with the network refused."""

import os
import shutil
import time
from contextlib import ExitStack
from functools import cache

import pytest

from nqueens_viz.frontends.web.building.html import page_html
from nqueens_viz.frontends.web.building.parts import NUMPY, PYODIDE
from nqueens_viz.runs.progress import ignore_progress
from tests.page.scripted_tab import DEVICES, ScriptedTab
from tests.page.tab import BROWSER, Tab

collect_ignore = ["inside"]  # The search for doctests would import modules that need the page.


def _need(is_there, what):
    if not is_there and os.environ.get("NQUEENS_VIZ_TEST_PAGE"):
        pytest.fail(f"the page's tests need {what}")
    if not is_there:
        pytest.skip(f"needs {what}")


@pytest.fixture(scope="session")
def chromium():
    _need(BROWSER, "Chromium or Google Chrome")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _need(False, "playwright, from the extra `browser`")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture(scope="session")
def built(chromium, tmp_path_factory):
    """The first of the test processes to come builds it, and the others wait."""
    is_fetched = PYODIDE.path.exists() and NUMPY.path.exists() and shutil.which("node")
    _need(is_fetched, "Node.js, and the runtime that `nqueens-viz page` fetches")
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "page"
    try:
        folder.mkdir()
    except FileExistsError:
        while not (folder / "done").exists():
            time.sleep(0.5)
    else:
        try:
            (folder / "n-queens.html").write_text(page_html(ignore_progress, []), "utf-8")
        finally:
            (folder / "done").touch()
    return folder / "n-queens.html"


@pytest.fixture(scope="session")
def open_tab(chromium, built):
    return lambda path=built, **device: Tab(chromium, path, **device)


@pytest.fixture(scope="session")
def shared_tab(open_tab):
    with open_tab() as tab:
        yield tab


@pytest.fixture
def tab(shared_tab):
    """Starting takes seconds, so tests share one, and each goes to an address of its own."""
    yield shared_tab
    shared_tab.check_quiet()


@pytest.fixture(scope="session")
def scripted_tabs(chromium, built):
    """Return a function that gives each device's one tab, which opens when it is first needed."""
    with ExitStack() as tabs:
        yield cache(lambda name: tabs.enter_context(ScriptedTab(chromium, built, **DEVICES[name])))


@pytest.fixture(params=DEVICES)
def device(request, scripted_tabs):
    """Give a ScriptedTab of each size in turn. Anything that it logs fails the test."""
    tab = scripted_tabs(request.param)
    yield tab
    tab.check_quiet()
