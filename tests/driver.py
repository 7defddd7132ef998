"""The program with no window: the real controller, real text measuring, and jobs run in turn."""

import shlex
from functools import lru_cache

from nqueens_viz.cli import window
from nqueens_viz.cli.parser import Parser
from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.shapes import Text
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import BadInput, words
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.view_spec import Search, ViewSpec
from nqueens_viz.state import choices, jobs, playback
from nqueens_viz.state.actions import Action
from nqueens_viz.state.jobs import all_jobs
from nqueens_viz.state.opening import Dropped, Open, drop
from nqueens_viz.state.screen import Page
from nqueens_viz.views.controller import Controller
from nqueens_viz.views.scale import scale_for
from tests.text_faults import text_faults as text_faults

painter_at = lru_cache(12)(Painter)


def _work(job):
    return job.work(ignore_progress)


result_of = lru_cache(32)(_work)
large_result_of = lru_cache(8)(_work)  # N = 16 is counted once for the whole test run


def is_large(extension):
    return isinstance(extension.source, Puzzle) and extension.source.n > 12


class App(Controller):
    def __init__(self, arguments="", size=(1600, 900), settled=True, by_touch=False):
        parser = Parser("window", words("en"))
        window.add_arguments(parser)
        state = window.opening_state(parser.parse_args(shlex.split(arguments)), words("en"))
        if by_touch:
            state = state.with_screen(page=Page(), by_touch=True)
        super().__init__(state, None, 0, 0)
        self.size, self.is_settled = size, settled
        self.refresh()

    def refresh(self):
        while self.is_settled and (wanted := self.wanted_jobs()):
            self.finish(wanted[0])
        self.painter = painter_at(scale_for(self.state, *self.size))
        self.measure = self.painter.measure
        self.box = Box(0, 0, *(side / self.painter.scale for side in self.size))
        return self

    def wanted_jobs(self):
        return all_jobs(self.state)

    def paint(self):
        self.painter.render(self.picture())

    def finish(self, job):
        work = {jobs.Grow: result_of, jobs.Extend: large_result_of}.get(type(job), _work)
        if isinstance(job, jobs.Extend) and self.state.guide and not is_large(job.extension):
            work = _work  # or a lesson's many small runs would push N = 16 out
        try:
            result = work(job)
        except BadInput as error:
            self.state = job.failed(self.state, error.message)
        else:
            self.state = job.done(self.state, result)

    def keys(self, keys):
        """Names with spaces between; `right*3` presses one three times."""
        for word in keys.split():
            key, _, times = word.partition("*")
            for _ in range(int(times or 1)):
                self.key(key)
                self.refresh()
        return self

    def node_spot(self, queens):
        """Where the pointer finds a node of the tree, if it does."""
        return nodes_of(self.tree).get(queens)

    @property
    def trees(self):
        """The hotspot of each tree on screen."""
        return trees_on(self.canvas)

    @property
    def tree(self):
        (tree,) = self.trees
        return tree

    def do(self, change, *arguments):
        self.state = change(self.state, *arguments)
        return self.refresh()

    def wait(self, seconds, frames=None):
        frames = frames or round(seconds * 60)
        for _ in range(frames):
            self.state = playback.tick(self.state, seconds / frames)
        return self

    def click(self, target):
        """On a text that is on screen, a node of the tree, or the hotspot of an action."""
        if isinstance(target, tuple) and not isinstance(target, Action):
            box = self.node_spot(target).box
        elif isinstance(target, str):
            box = [each for each in self.text_shapes() if each.text == target][-1].box
        else:
            box = next(spot.box for spot in self.canvas.hotspots if spot.action == target)
        return self.tap(box.centre)

    def tap(self, point):
        self.press(point)
        self.release()
        return self.refresh()

    def swipe(self, start, right, down):
        self.press(start)
        for tenth in range(1, 11):
            self.move((start[0] + right * tenth / 10, start[1] + down * tenth / 10))
        self.release()
        self.move(None)
        return self.refresh()

    def text_shapes(self):
        return [each for each in self.canvas.shapes if isinstance(each, Text)]

    @property
    def words(self):
        return " ".join(each.text for each in self.text_shapes())

    @property
    def step(self):
        return self.state.position


def trees_on(canvas):
    return [spot for spot in canvas.hotspots if spot.find]


def nodes_of(tree):
    """The hotspot of every node that a tree draws one by one. An edge alone has no width."""
    return {spot.preview: spot for spot in tree.find(tree.box.inset(-40))}


def marks_of(tree):
    """The box of each that has a mark."""
    return {node: spot.box for node, spot in nodes_of(tree).items() if spot.box.width}


def read_dropped(path="", text="", n=4):
    """Return what the window reads in a file or a pasted text, with this N on screen."""
    state = choices.initial_state(ViewSpec(Search(Puzzle(n))), Settings())
    return Open(drop(state, path, text).request(Dropped)).work(ignore_progress)[1]
