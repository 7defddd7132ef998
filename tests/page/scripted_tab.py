"""A tab whose own Python runs the functions of `tests/page/inside`."""

import json
import pickle
from base64 import b64encode
from pathlib import Path

from nqueens_viz import Puzzle
from nqueens_viz.runs.cache import Extension
from nqueens_viz.state.jobs import Extend
from tests.driver import large_result_of
from tests.page.tab import PATIENCE, Tab

DEVICES = {
    "desktop": {},
    "phone": {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True},
}
ROOT = Path(__file__).parents[2]
COPIED = "page/inside/*.py random_use.py text_faults.py data/*.toml data/programs/*.py"
COUNTED_ON_THE_DESKTOP = (15, 16)  # the page would take more than a minute over them
WRITE = """(files) => {
  for (const [path, data] of Object.entries(files)) {
    queens.python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    queens.python.FS.writeFile(path, Uint8Array.from(atob(data), (each) => each.charCodeAt(0)));
  }
  queens.python.runPython("import importlib; importlib.invalidate_caches()");
}"""
CALL = "(request) => queens.python.pyimport('tests.page.inside.app').call(request)"
IS_IDLE = "() => queens.python.pyimport('tests.page.inside.app').is_idle()"


def desktop_census(n):
    return large_result_of(Extend(Extension(Puzzle(n))))


class ScriptedTab(Tab):
    def __init__(self, browser, path, **device):
        super().__init__(browser, path, **device)
        paths = [path for each in COPIED.split() for path in (ROOT / "tests").glob(each)]
        files = {f"/site/{path.relative_to(ROOT).as_posix()}": path.read_bytes() for path in paths}
        files |= {f"/census/{n}": pickle.dumps(desktop_census(n)) for n in COUNTED_ON_THE_DESKTOP}
        self.page.evaluate(WRITE, {path: b64encode(data).decode() for path, data in files.items()})

    def call(self, function, *arguments):
        """Run a function such as "scenes.lesson" in the page, and return its result."""
        return json.loads(self.page.evaluate(CALL, json.dumps([function, arguments])))

    def idle(self):
        """Wait until the page's own workers have done every job."""
        self.page.wait_for_function(IS_IDLE, polling=50, timeout=3 * PATIENCE)
        return self

    def open_file(self, path):
        """Open a file as a person does, and run it if it is a program."""
        self.page.set_input_files("#chooser", path)
        self.until("!document.querySelector('#chooser').value").idle()
        return self.click("Run it").idle() if path.suffix == ".py" else self
