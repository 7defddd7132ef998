"""The tests' driver for the running page. Every file in this folder runs in the page's Python."""

import json
import logging
import pickle
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from urllib.parse import quote

import js

from nqueens_viz import Puzzle
from nqueens_viz.features.practice.mode import with_coursework
from nqueens_viz.features.student_program import launching
from nqueens_viz.files.settings import Settings
from nqueens_viz.frontends.web import worker
from nqueens_viz.runs import cache as run_cache
from nqueens_viz.runs.counted.census import count
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.state import jobs, playback
from nqueens_viz.state.actions import notify

FAULTS = ("notice.fault", "notice.undone", "notice.started_afresh", "failure.memory")
FAULTS += ("page.worker_died", "page.bad_link")
NEED_A_REAL_CLICK = ("choose", "fill", "copy", "paste", "save", "duplicate")


def call(request):
    """Run a function of this folder with an App. The request and the result are JSON."""
    function, arguments = json.loads(request)
    module, name = function.split(".")
    function = getattr(import_module(f"{__package__}.{module}"), name)
    with App().scripted() as app:
        return json.dumps(function(app, *arguments))


def is_idle():
    app = App().refresh(is_forced=False)
    return not app.loop.workers._running


@cache
def _census(puzzle):
    handed_over = Path(f"/census/{puzzle.n}")
    if puzzle == Puzzle(puzzle.n) and handed_over.exists():
        return pickle.loads(handed_over.read_bytes())
    return count(puzzle)


def _outcome(job):
    """Do a job as a worker does, with a pickle each way."""
    return pickle.loads(worker.work(pickle.dumps(job), ignore_progress).data)


_kept_outcome = cache(_outcome)


class HeldJobs:
    """A stand-in for the loop's workers, which only notes the jobs that are wanted."""

    wanted = ()

    def want(self, wanted, now):
        self.wanted = wanted

    def collect(self, state, delivered):
        return state


class ScriptedBrowser:
    """The real browser, less the requests that it refuses when they come from a script."""

    def __init__(self, browser):
        self._browser = browser

    def __getattr__(self, name):
        return (lambda *_: None) if name in NEED_A_REAL_CLICK else getattr(self._browser, name)


class Raising(logging.Handler):
    """Raises the error that the loop would only log, so that a test stops where it happened."""

    def emit(self, record):
        raise AssertionError(record.getMessage()) from (record.exc_info or [None] * 2)[1]


class App:
    """The page's real loop and painter, with the methods of `tests.driver.App`."""

    def __init__(self):
        self.loop = js.queens.loop
        self._pixels = js.innerWidth, js.innerHeight

    def __getattr__(self, name):
        return getattr(self.loop.controller, name)

    @contextmanager
    def scripted(self):
        """Within this, a job runs only when `finish` is called, and then on this thread."""
        workers, browser, handler = self.loop.workers, self.loop.browser, Raising()
        self.loop.workers, self.loop.browser = HeldJobs(), ScriptedBrowser(browser)
        js.measure = browser.measure
        run_cache.count = lambda puzzle, progress, for_totals: _census(puzzle)
        logging.root.addHandler(handler)
        try:
            yield self
        except BaseException:
            self.loop.visit("")  # the next test must not meet the same fault
            raise
        finally:
            logging.root.removeHandler(handler)
            self.loop.workers, self.loop.browser, run_cache.count = workers, browser, count
            self.size = js.innerWidth, js.innerHeight

    @property
    def state(self):
        return self.loop.controller.state

    @state.setter
    def state(self, state):
        self.loop.controller.state = state

    @property
    def size(self):
        return self._pixels

    @size.setter
    def size(self, pixels):
        self._pixels = pixels
        self.loop.resize(*pixels, 1)

    def refresh(self, is_forced=True):
        """Paint a frame. The browser's clock for frames stands still until the test returns."""
        self.loop.frame(js.document.timeline.currentTime / 1000, is_forced)
        faults = [each for each in self.state.screen.notice if each.key in FAULTS]
        assert faults == []
        return self

    paint = refresh

    def wanted_jobs(self):
        """Leave out a student's program, which can run only in a real worker."""
        return [
            job
            for job in self.refresh(False).loop.workers.wanted
            if type(job) is not launching.RunProgram
        ]

    def finish(self, job):
        outcome = (_kept_outcome if isinstance(job, jobs.Grow) else _outcome)(job)
        self.state = outcome.applied(job, self.state)

    def settle(self):
        """Do every job, and paint a frame before and after each."""
        while wanted := self.wanted_jobs():
            self.finish(wanted[0])
        return self

    def go(self, flags):
        """Open a link with none of the settings or exercises that earlier tests left."""
        js.localStorage.clear()
        self.state = with_coursework(replace(self.state, settings=Settings()), record=())
        self.loop.visit(quote(flags))
        return self.settle()

    def do(self, change, *arguments):
        self.state = change(self.state, *arguments)
        return self.refresh()

    def show(self, state):
        self.state = notify(state)
        return self.settle()

    def keys(self, keys):
        for word in keys.split():
            key, _, times = word.partition("*")
            for _ in range(int(times or 1)):
                self.key(key)
                self.refresh()
        return self

    def wait(self, seconds, frames):
        for _ in range(frames):
            self.do(playback.tick, seconds / frames)
        return self
