"""The benchmark: python -m tests.benchmarks.run [PART...]. docs/performance.md has the method."""

import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from functools import cache, partial
from itertools import islice, product, takewhile
from pathlib import Path

import psutil
import pygame

from nqueens_viz import Puzzle
from nqueens_viz.cli import window as window_command
from nqueens_viz.cli.parser import Parser
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS, read_lesson
from nqueens_viz.files.settings import Settings
from nqueens_viz.frontends.desktop.loop import SWITCH_INTERVAL, Window
from nqueens_viz.language.catalogue import words
from nqueens_viz.runs.algorithms import ALGORITHMS, USUAL_PAIR
from nqueens_viz.runs.cache import MOST_STEPS, Problem, RunCache
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.runs.solutions import all_solutions
from nqueens_viz.search.costs import random_costs
from nqueens_viz.specs.mode_kinds import panels_of
from nqueens_viz.specs.names import SHOWN_AT_FIRST, ModeName
from nqueens_viz.specs.view_spec import Search, View, ViewSpec
from nqueens_viz.state import choices, jobs, playback
from tests.benchmarks import coursework, repair
from tests.benchmarks import lessons as lesson_figures
from tests.benchmarks.page import figures as page_figures
from tests.benchmarks.window import SIZES, cpu_seconds, unpack_release
from tests.benchmarks.window import figures as window_figures
from tests.real_window import PROGRAM, ROOT, Desktop

SCREEN = (1920, 1080)
REDRAW = pygame.Event(pygame.USEREVENT)  # any event has the window paint
VIEWS = {
    "default": {},
    "all panels": {"view": View(SHOWN_AT_FIRST | set(panels_of(ModeName.WATCH)))},
    "Compare": {"mode": ModeName.COMPARE},
}


@cache
def counted(n):
    return RunCache().completed([Problem("dfs", Puzzle(n))], ignore_progress)


def report(what, figure):
    print(f"{what:72} {figure}", flush=True)


def seconds(work, clock=time.perf_counter):
    start = clock()
    work()
    return clock() - start


def command(*arguments):
    return seconds(lambda: subprocess.run(arguments, check=True, capture_output=True))


def percentile_95(times):
    return statistics.quantiles(times, n=20)[-1] * 1000


def counting(folder, rounds=3):
    baseline = folder / "baseline"
    command("cc", "-O3", "-o", baseline, Path(__file__).with_name("baseline.c"))
    runs = [(baseline, "16"), (*PROGRAM, "count", "16"), (*PROGRAM, "stats", "16")]
    times = [[cpu_seconds(*run) for run in runs] for _ in range(rounds)]
    in_c, *ours = map(statistics.median, zip(*times, strict=True))
    report("C, one thread, N = 16", f"{in_c:.2f} s")
    for name, taken in zip(("count 16", "stats 16"), ours, strict=True):
        report(name, f"{taken:.2f} s, {taken / in_c:.2f} times C")
    for n in (12, 14):
        times = [seconds(partial(make_ready, n), time.process_time) for _ in range(5)]
        report(f"Timeline ready, N = {n}", f"{statistics.median(times):.3f} s")


def make_ready(n):
    timeline = counted.__wrapped__(n).timeline((Problem("dfs", Puzzle(n)),), first_only=False)
    return timeline.sides[0].run.peak(timeline.last), timeline.solution_positions


def jumps(folder):
    for n, name in product((8, 12, 16), USUAL_PAIR):
        run = counted(n).copy().run(Problem(name, Puzzle(n)))
        report(f"Random jump, N = {n}, {name}", f"{jump_time(run):.1f} ms")


RECORDED = {  # the widest queues, and the cheapest steps, that there are
    "DFS, no pruning": Problem("dfs", Puzzle(16, prune="none")),
    "BFS, no pruning": Problem("bfs", Puzzle(16, prune="none")),
    "BFS, costs": Problem("bfs", Puzzle(16, costs=random_costs(16, 1))),
    "best-first, costs": Problem("best", Puzzle(16, costs=random_costs(16, 1))),
    "best-first, costs, no pruning": Problem(
        "best", Puzzle(16, prune="none", costs=random_costs(16, 1))
    ),
}


def jump_time(run):
    steps = random.Random(16).sample(range(run.final.step), 300)
    return percentile_95([seconds(partial(run.at, step), time.process_time) for step in steps])


def recording(folder):
    counted_jump = jump_time(counted(16).copy().run(Problem("bfs", Puzzle(16))))
    for name, problem in RECORDED.items():
        events = islice(ALGORITHMS[problem.algorithm].search(problem.puzzle), MOST_STEPS)
        bare = seconds(partial(deque, events, 0), time.process_time)
        del events
        runs, start = RunCache(), time.process_time()
        while runs.extension(problem):  # in the stages that the window takes
            runs = runs.further(problem, ignore_progress)
        taken, run = time.process_time() - start, runs.run(problem)
        report(
            f"Recording {run.final.step:,} steps, {name}",
            f"{taken:.1f} s, {taken / bare:.2f} times bare",
        )
        report("  a jump in it", f"{jump_time(run) / counted_jump:.3f} times one in counted N = 16")
        subprocess.run([sys.executable, "-m", __spec__.name, "--recording-of", name], check=True)


def recording_of(name):
    """In a process of its own: play while it records, then 200 jumps, each one drawn."""
    algorithm, puzzle = RECORDED[name].algorithm, RECORDED[name].puzzle
    window = Window(choices.initial_state(ViewSpec(Search(puzzle, algorithm)), Settings()), SCREEN)
    window.controller.apply(lambda state: playback.play(state, 1))
    sys.setswitchinterval(SWITCH_INTERVAL)
    times, chance = [], random.Random(16)
    while not window.controller.state.timeline.is_complete:
        times.append(seconds(lambda: window.frame([REDRAW], 1 / 60)))
        time.sleep(1 / 60)
    for _ in range(200):
        window.controller.apply(lambda state: playback.scrub(state, chance.random()))
        times.append(seconds(lambda: window.frame([REDRAW], 0)))
    frames = f"frames {percentile_95(times):.0f} ms, longest {max(times) * 1000:.0f} ms"
    report("  in the window", f"peak {peak_memory():.0f} MB; {frames}")


def peak_memory(status=None):
    """`getrusage` would give the parent's, if that was higher."""
    return (
        int(re.search(r"VmHWM:\s*(\d+)", status or Path("/proc/self/status").read_text())[1])
        * 1024
        / 1e6
    )


def opened_window(n, algorithm="bfs", **view):
    spec = ViewSpec(Search(Puzzle(n), algorithm), **view)
    window = Window(choices.initial_state(spec, Settings(), counted(n).copy()), SCREEN)
    while jobs.all_jobs(window.controller.state):
        window.frame([], 0)
        time.sleep(0.05)
    return window


def play(window, speed, frames):
    """The time of each frame: events, state, shapes, pixels and the flip."""
    controller = window.controller
    controller.apply(lambda state: playback.set_speed(playback.scrub(state, 0.3), speed))
    for _ in range(frames):
        if not controller.state.playback.direction:
            controller.apply(lambda state: playback.play(state, 1))
        yield seconds(lambda: window.frame([REDRAW], 1 / 60), time.thread_time)


def frames(folder):
    """Three rounds, well apart, so that one busy spell of the machine cannot decide a case."""
    for name, view in VIEWS.items():
        for sizes in ((4, 8, 12), (16,)):
            algorithms = ["dfs"] if name == "Compare" else ["dfs", "bfs"]
            cases = {}
            for _, n, algorithm in product(range(3), sizes, algorithms):
                window = opened_window(n, algorithm, **view)
                top = playback.speeds(window.controller.state)[-1]
                for speed in [top] if n == 16 else sorted({2, 50, 1000, min(20_000, top), top}):
                    case = f"N = {n}, {algorithm}, {speed:,.0f} a second"
                    cases.setdefault(case, []).append(percentile_95(list(play(window, speed, 200))))
                window.close()
            worst, case = max((statistics.median(times), case) for case, times in cases.items())
            slowest = max(map(max, cases.values()))
            report(
                f"Frame, {name}, N to {sizes[-1]}",
                f"{worst:.1f} ms ({case}); slowest round {slowest:.1f}",
            )


def memory(folder):
    for name in VIEWS:
        subprocess.run([sys.executable, "-m", __spec__.name, "--memory-of", name], check=True)


def memory_of(name):
    """In a process of its own: 10,000 jumps, each one drawn."""
    window, chance, sizes = opened_window(16, **VIEWS[name]), random.Random(16), []
    for jump in range(1, 10_001):
        window.controller.apply(lambda state: playback.scrub(state, chance.random()))
        window.frame([REDRAW], 0)
        if jump % 500 == 0:
            sizes.append(psutil.Process().memory_info().rss / 1e6)
    peak = peak_memory()
    halves = max(sizes[: len(sizes) // 2]), max(sizes[len(sizes) // 2 :])
    report(
        f"Memory, N = 16 BFS, {name}",
        "peak {:.0f} MB; by halves {:.0f}, {:.0f}".format(peak, *halves),
    )


def playing(folder, rounds=3):
    for name, (figure,) in window_figures([ROOT], rounds).items():
        report(name, f"{figure:.2f}")


def release(folder, rounds=3):
    trees = [ROOT, unpack_release(folder, ROOT)]
    for name, (ours, theirs) in window_figures(trees, rounds).items():
        report(name, f"{ours:.2f} against {theirs:.2f}: {ours / max(theirs, 0.01):.2f} times")


def quick(folder):
    counting(folder, rounds=1)
    playing(folder, rounds=1)


def long_play(folder):
    """Ten minutes at N = 16, a minute at a time: does it slow down, or grow?"""
    window, minutes = opened_window(16), []
    speed = window.controller.state.timeline.last / 1000
    frames = play(window, speed, sys.maxsize)
    for _ in range(10):
        end = time.perf_counter() + 60
        times = list(takewhile(lambda _, end=end: time.perf_counter() < end, frames))
        minutes.append((percentile_95(times), psutil.Process().memory_info().rss / 1e6))
    window.close()
    report("Ten minutes at N = 16: frame, ms", " ".join(f"{each:.0f}" for each, _ in minutes))
    report("  and memory, MB", " ".join(f"{each:.0f}" for _, each in minutes))


def exports(folder):
    def export(*arguments):
        return statistics.median(cpu_seconds(*PROGRAM, "export", *arguments) for _ in range(3))

    for ending in ("png", "svg", "pdf"):
        views = (("4", "screen"), ("6", "tree"), ("8", "compare"), ("8", "solutions"))
        worst = max(
            (export(n, "--view", view, "--step", "end", "-o", folder / f"a.{ending}"), view)
            for n, view in views
        )
        report(f"Still, {ending}, worst case", "{:.2f} s ({})".format(*worst))
    report("4 queens, all of DFS, 720p GIF", f"{export('4', '-o', folder / 'a.gif'):.2f} s")


def course(folder):
    def median(*arguments, output="a.pdf"):
        outputs = [Path(tempfile.mkdtemp(dir=folder), output) for _ in range(3)]
        return statistics.median(cpu_seconds(*PROGRAM, *arguments, "-o", each) for each in outputs)

    still = median("export", "4")
    times = {name: median("export", "--lesson", name) for name in SHIPPED_LESSONS}
    times["homework for 30"] = median("homework", "6", "--students=30", "--seed=1", output="set")
    for name, taken in times.items():
        report(f"Course material: {name}", f"{taken:.1f} s, {taken / still:.1f} PDF stills")


def lessons(folder):
    for what, figure in (*lesson_figures.decks(folder), *lesson_figures.saving(folder)):
        report(what, figure)


def marking(folder):
    right = [" ".join(map(str, each)) + "\n" for each in islice(all_solutions(Puzzle(15)), 560_000)]
    kinds = {
        "different solutions": (15, "".join(right)),
        "one wrong answer, as JSON": (4, "1 2 3 4\n" * 2_500_000),
        "grids": (4, ".Q..\n...Q\nQ...\n..Q.\n\n" * 952_000),
    }
    for name, (n, text) in kinds.items():
        figures, flags = [], ("--format", "json") if "JSON" in name else ()
        for share in (4, 1):
            (folder / "a.txt").write_text(text[: text.rfind("\n", 0, len(text) // share) + 1])
            figures.append(measured("check", str(n), folder / "a.txt", *flags))
        (quarter, _), (taken, peak) = figures
        report(
            f"check, {len(text) / 1e6:.0f} MB of {name}",
            f"peak {peak:.0f} MB; {taken:.0f} s, {taken / quarter:.1f} times a quarter of it",
        )


def homework(folder):
    for what, figure in coursework.setting(folder):
        report(what, figure)


def gradebook(folder):
    for what, figure in coursework.marking(folder):
        report(what, figure)


def local_search(folder):
    for what, figure in repair.figures():
        report(what, figure)


def measured(*arguments):
    """The CPU seconds and the peak memory of a command."""
    code = (
        "import sys; from nqueens_viz.cli.main import main; main();"
        "print(open('/proc/self/status').read(), file=sys.stderr)"
    )
    start, unseen = sum(os.times()[2:4]), subprocess.DEVNULL
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments], stdout=unseen, stderr=subprocess.PIPE, text=True
    )
    return sum(os.times()[2:4]) - start, peak_memory(done.stderr)


def own_program(folder, rounds=5):
    """From the start of the process to the frame that shows it, beside a plain launch."""
    code = (
        "import os, sys; from nqueens_viz.frontends.desktop.loop import Window;"
        "wait = Window._wait;"
        "is_running = lambda window: window.controller.state.work.requests;"
        "Window._wait = lambda w, *rest: wait(w, *rest) if is_running(w) else os._exit(0);"
        "from nqueens_viz.cli.main import main; main(sys.argv[1:])"
    )
    for name in ("middle-first", "writes-then-tests", "queue-of-nodes"):
        source = (ROOT / "tests/data/programs" / f"{name}.py").read_text()
        (folder / "queens.py").write_text(source.replace("6", "8"))
        runs = [(), ("--program", folder / "queens.py")]
        times = [[command(sys.executable, "-c", code, *e) for e in runs] for _ in range(rounds)]
        launch, shown = map(statistics.median, zip(*times, strict=True))
        report(f"{name}.py at N = 8", f"{shown:.2f} s, {shown / launch:.1f} times a launch")


ACTIONS = {
    "-n 12 --mode compare --compare dfs,best --prune forward --random-costs 1 --play": (
        "up up up up down down down down"
    ),
    "-n 10 --mode compare --play": "up up up up up up down down down down",
    "-n 14 -a lifo --order middle --show code --play": "up up a a q p w c down down down",
}


def actions(folder):
    """The longest frame that holds a key, with the background at work."""
    for flags, keys in ACTIONS.items():
        parser, say, times = Parser("window", words("en")), words("en"), []
        window_command.add_arguments(parser)
        window = Window(window_command.opening_state(parser.parse_args(flags.split()), say), SCREEN)
        sys.setswitchinterval(SWITCH_INTERVAL)
        window.frame([], 0)
        for name in keys.split():
            key = {"key": pygame.key.key_code(name), "scancode": 0, "mod": 0}
            events = [pygame.Event(kind, key) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
            times.append(seconds(partial(window.frame, events, 1 / 60)))
            time.sleep(0.15)
        window.close()
        report(flags[:72], f"median {statistics.median(times):.3f} s, longest {max(times):.3f} s")
    slide = '[[stop]]\nn = 12\nrandom_costs = {}\nfrom = 10\ncaption = "A slide"\n'
    path = folder / "long.toml"
    path.write_text('version = 3\ntitle = "Long"\n' + "".join(map(slide.format, range(500))))
    report(
        "Reading a lesson of 500 slides with costs",
        f"{seconds(partial(read_lesson, str(path))):.2f} s",
    )


def page(folder):
    for what, figure in page_figures(folder):
        report(what, figure)


PARTS = {
    part.__name__: part
    for part in (
        counting,
        playing,
        release,
        jumps,
        recording,
        page,
        own_program,
        actions,
        frames,
        exports,
        course,
        lessons,
        marking,
        homework,
        gradebook,
        local_search,
        long_play,
        memory,
    )
}

if __name__ == "__main__":
    if sys.argv[1:2] == ["--memory-of"]:
        sys.exit(memory_of(sys.argv[2]))
    if sys.argv[1:2] == ["--recording-of"]:
        sys.exit(recording_of(sys.argv[2]))
    with tempfile.TemporaryDirectory() as scratch, Desktop(SIZES[-1]) as desktop:
        os.environ.update(desktop.variables, NQUEENS_VIZ_HOME=scratch)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))
        command(*PROGRAM, "export", "4", "-o", Path(scratch, "a.pdf"))
        for name in sys.argv[1:] or PARTS:
            {**PARTS, "quick": quick}[name](Path(scratch))
        pygame.quit()
