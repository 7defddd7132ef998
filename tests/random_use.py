"""Seeded random use of every mode, for the window's tests and for those inside the page."""

import shlex
from dataclasses import replace
from pathlib import Path

from nqueens_viz import Puzzle
from nqueens_viz.features.export.previews import Previewing
from nqueens_viz.features.lessons import presenting
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS
from nqueens_viz.features.local_search import mode as repair_jobs
from nqueens_viz.features.student_program import launching
from nqueens_viz.runs.cache import Extension
from nqueens_viz.specs.fields import command_line
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import display, jobs, keys, opening
from nqueens_viz.state.hooks import all_dialogs
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.screen import Dialog
from nqueens_viz.views.dialogs.forms import all_forms
from nqueens_viz.views.phone.screen import draw_compact
from nqueens_viz.views.scale import is_compact
from nqueens_viz.views.screen import draw_screen
from nqueens_viz.views.widgets.canvas import Canvas
from tests.text_faults import text_faults

DIALOG_NAMES = list(dict.fromkeys([*Dialog, *all_forms(), *all_dialogs()]))  # features' included


DATA = Path(__file__).parent / "data"
KEYS = sorted(
    {key for binding in keys.all_bindings() for key in binding.actions}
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
PHONES = [(390, 780), (780, 390), (360, 640), (820, 1180)]
TEXTS = ["7", "007", "end", "A caption", "八皇后 “x₁”", '"\\', "two\nlines", " ", "word " * 90]
STARTS = [  # of the modes that keys alone would seldom reach
    "--mode repair -n 8",
    "--mode repair -n 3 --method anneal --max-moves 400",
    "--mode repair -n 200 --method min-conflicts --show code",
    "--lesson local-search --stop 3",
    f"--task {shlex.quote(str(DATA / 'task-version-1.toml'))}",
    "--mode practice -n 4 -a best --random-costs 1 --ask-bounds",
    f"--program {shlex.quote(str(DATA / 'programs' / 'one-diagonal.py'))}",
    "-n 6 -a lifo --order middle",
]
FILES = {
    "task.toml": (DATA / "task-version-1.toml").read_bytes(),
    "queens.py": (DATA / "programs" / "one-diagonal.py").read_bytes(),
    "asks.py": b"n = int(input('N? '))\nx = []\nfor c in range(n):\n    x.append(c)\n",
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
    if display.is_typing(app.state) and roll < 0.3:
        app.do(chance.choice([display.type_text] * 4 + [display.compose]), chance.choice(TEXTS))
    elif display.is_typing(app.state) and roll < 0.38:
        app.keys(chance.choice(["enter", "tab", "backspace", "left"]))
    elif roll < 0.42:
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
        app.size = chance.choice(PHONES if app.state.screen.by_touch else SIZES)
    elif roll < 0.852:
        app.do(opening.drop, "", chance.choice(list(FILES.values())).decode("latin-1"))
    elif roll < 0.857:
        app.do(opening.drop, str(folder / chance.choice([*FILES, "missing", ""])))
    elif roll < 0.858:
        app.do(presenting.open_shipped, chance.choice(SHIPPED_LESSONS))
    elif roll < 0.94:
        app.wait(chance.choice([0.001, 0.016, 0.25]), 1)
    else:
        for job in app.wanted_jobs():
            if is_worth_waiting_for(job, app.state, largest_counted):
                app.finish(job)
        app.state = replace(jobs.cancel(app.state), effects=())
    app.refresh()


def is_worth_waiting_for(job, state, largest_counted):
    if isinstance(job, jobs.Grow):
        return job.n <= 12
    if isinstance(job, repair_jobs.Finish):
        return job.local_search.n <= 100 or job.local_search.method == "min-conflicts"
    if isinstance(job, repair_jobs.TryStarts):
        return (
            job.local_search.n <= 8
            and job.local_search.method == "hill"
            and not job.local_search.sideways
        )
    if isinstance(job, Previewing):
        return state.n <= 6 and not state.guide and not state.shows(Panel.GROWTH)
    if isinstance(job, FileJob):  # an export is cancelled, and the rest are read
        return isinstance(job, opening.Open | launching.RunProgram)
    return state.puzzle.n <= largest_counted or is_quick(job)


def is_quick(job):
    """Of the large counts, only one that other tests share is worth waiting for."""
    is_recording = isinstance(job, jobs.Extend) and job.extension.steps
    return is_recording or job == jobs.Extend(Extension(Puzzle(16)))


def check(app, is_thorough):
    state, picture = app.state, app.picture()
    assert picture.shapes
    fresh = replace(state, runs=state.runs.copy())
    if state.mode.kind.has_tree:
        assert fresh.timeline.snapshots(fresh.position) == state.timeline.snapshots(state.position)
    if is_thorough:
        canvas = Canvas(fresh, app.measure)
        (draw_compact if is_compact(fresh, app.box) else draw_screen)(canvas, fresh, app.box)
        assert canvas.shapes == app.canvas.shapes
        assert text_faults(canvas, app.box) == []
        app.paint()


def opening_flags(seed, chance):
    n, language = chance.choice([1, 2, 3, 4, 5, 6, 8, 11, 13, 16]), chance.choice(["en", "zh"])
    variants = ["", "", "--random-costs 2", "--prune forward --random-costs 5", "--prune none"]
    variants += ["-a best", "-a best --random-costs 3 --maximize", "-a bfs --random-costs 4"]
    pair = chance.choice(["dfs,bfs", "dfs:none,best", "best:forward,bfs", "best,best:none"])
    flags = f"-n {n} --lang {language} {chance.choice(variants)} --compare {pair}"
    if seed % 2:
        flags = f"{STARTS[seed // 2 % len(STARTS)]} --lang {language}"
    return f"{flags} --max-steps {chance.choice([300, 25_000])}"


def use_at_random(app, chance, actions, folder, largest_counted):
    """Check after each action that nothing raises, and that the picture is a fresh jump's."""
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
    for done in range(actions):
        use(app, chance, folder, largest_counted)
        try:
            check(app, is_thorough=done % 10 == 0)
        except Exception as error:
            error.add_note(f"action {done} at {app.size}: {' '.join(command_line(app.state.spec))}")
            raise
