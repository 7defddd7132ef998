"""Seeded random use of every mode. Nothing raises, and the picture is a fresh jump's."""

import random
from dataclasses import replace

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.lessons.lesson import SHIPPED_LESSONS
from nqueens_viz.moments.fields import command_line
from nqueens_viz.runs.cache import Extension
from nqueens_viz.state import jobs, keys, lessons, opening
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.screen import draw_screen
from tests.driver import App, text_faults
from tests.oracle import DATA

KEYS = sorted(
    {key for binding in keys.BINDINGS for key in binding.actions}
    | {"tab", "shift+tab", "enter", "0", "9"}
)
SIZES = [
    (800, 600),
    (1024, 768),
    (1280, 720),
    (1366, 705),
    (1920, 1080),
    (3840, 2160),
    (900, 1400),
    (2560, 700),
]
FILES = {
    "board.txt": b"..*..\n.....\nQ....\n.....\n.....\n",
    "closed.txt": b"**\n**\n",
    "answers.txt": b"Title\n1 3 5 2 4\n1 2 3 4 9\n13524\n2 2\n1 1 1 1 1 1\nwhat\n5 3 1 4 2\n7\n",
    "costs.txt": b"Costs\n9 0 99999\n7 7 3\n6 2 4\n",
    "lesson-2.toml": (DATA / "lesson-version-2.toml").read_bytes(),
    "lesson-3.toml": (DATA / "lesson-version-3.toml").read_bytes(),
    "trace.txt": b"(1)\n(1, 3)\n(1, 4)\n(1, 4, 3)\n",
    "queue-trace.txt": b"1\n2\n3\n4\n5\n1 3\n1 4\n2 4\n",
    "count.txt": b"Total: 7",
    "grids.txt": b"0100\n0001\n1000\n0010\n\n0000\n0000\n1100\n0001\n",
    "right.txt": b"2413\n3142\n",
    "noise.bin": bytes(range(256)),
    "broken.toml": b"version = ",
    "lesson.toml": (DATA / "lesson-version-1.toml").read_bytes(),
}


def use(app, chance, folder, largest_counted):
    def anywhere():
        return chance.uniform(0, app.box.width), chance.uniform(0, app.box.height)

    def on_something():
        spots = [each for each in app.canvas.hotspots if each.is_control or chance.random() < 0.1]
        return chance.choice(spots).box.centre if spots else anywhere()

    roll = chance.random()
    if roll < 0.42:
        app.keys(chance.choice(KEYS))
    elif roll < 0.5:
        app.keys(chance.choice(["pagedown*3", "pageup*2", "n*9", "up*3", "down*3"]))
    elif roll < 0.72:
        app.press(chance.choice([on_something, on_something, anywhere])())
        if chance.random() < 0.8:
            app.release()
    elif roll < 0.79:
        app.move(anywhere())
        if chance.random() < 0.3:
            app.release()
    elif roll < 0.83:
        app.wheel(chance.choice([-1, 1]), anywhere())
    elif roll < 0.85:
        app.size = chance.choice(SIZES)
    elif roll < 0.852:
        app.do(opening.drop, "", chance.choice(list(FILES.values())).decode("latin-1"))
    elif roll < 0.857:
        app.do(opening.drop, str(folder / chance.choice([*FILES, "missing", ""])))
    elif roll < 0.858:
        app.do(lessons.open_shipped, chance.choice(SHIPPED_LESSONS))
    elif roll < 0.94:
        app.wait(chance.choice([0.001, 0.016, 0.25]), 1)
    else:
        for job in jobs.needs(app.state):
            if isinstance(job, jobs.Grow):
                if job.n > 12:
                    continue
            elif app.state.puzzle.n > largest_counted and not is_quick(job):
                continue
            app.finish(job)
        app.state = replace(jobs.cancel(app.state), effects=())
    app.refresh()


def is_quick(job):
    """Of the large counts, only one that other tests share is worth waiting for."""
    is_recording = isinstance(job, jobs.Extend) and job.extension.steps
    return (
        is_recording or isinstance(job, opening.Open) or job == jobs.Extend(Extension(Puzzle(16)))
    )


def check(app, is_thorough):
    state, picture = app.state, app.picture()
    assert picture.shapes
    fresh = replace(state, runs=state.runs.copy())
    assert fresh.timeline.snapshots(fresh.position) == state.timeline.snapshots(state.position)
    if is_thorough:
        canvas = Canvas(fresh, app.measure)
        draw_screen(canvas, fresh, app.box)
        assert canvas.shapes == app.canvas.shapes
        assert text_faults(canvas, app.box) == []
        app.painter.render(picture)


def random_use(seed, actions, folder, largest_counted):
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
    chance = random.Random(seed)
    n, language = chance.choice([1, 2, 3, 4, 5, 6, 8, 11, 13, 16]), chance.choice(["en", "zh"])
    variants = ["", "", "--random-costs 2", "--prune forward --random-costs 5", "--prune none"]
    variants += ["-a best", "-a best --random-costs 3 --maximize", "-a bfs --random-costs 4"]
    pair = chance.choice(["dfs,bfs", "dfs:none,best", "best:forward,bfs", "best,best:none"])
    arguments = f"-n {n} --lang {language} {chance.choice(variants)} --compare {pair}"
    app = App(f"{arguments} --max-steps {chance.choice([300, 25_000])}", settled=False)
    for done in range(actions):
        use(app, chance, folder, largest_counted)
        try:
            check(app, is_thorough=done % 10 == 0)
        except Exception as error:
            error.add_note(
                f"action {done} at {app.size}: {' '.join(command_line(app.state.moment))}"
            )
            raise


@pytest.mark.parametrize("seed", range(8))
def test_random_use(seed, tmp_path):
    random_use(seed, 400, tmp_path, largest_counted=8)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 300))
def test_two_hundred_thousand_actions(seed, tmp_path):
    random_use(seed, 1000, tmp_path, largest_counted=13)
