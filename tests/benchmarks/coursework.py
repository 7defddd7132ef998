"""Setting and marking homework for a large class, beside the last release."""

import csv
import random
import statistics
import sys
import tempfile
from pathlib import Path

from nqueens_viz import Puzzle
from nqueens_viz.features.homework.choosing import choose_tasks
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.search.costs import random_costs
from nqueens_viz.specs.view_spec import Search
from tests.benchmarks.window import cpu_seconds, unpack_release
from tests.features.homework.handed_in import Homework, with_a_mistake, zipped
from tests.real_window import ROOT

STUDENTS = 300
HOPELESS = "16 --students 2 --seed 1 -a best --random-costs 1 --prune forward"
RELEASED = (
    "5 --students 30 --seed 1",
    "5 --students 8 --seed 2 -a bfs",
    "5 --students 8 --seed 3 -a best --random-costs 1",
    "5 --students 8 --seed 4 --random-costs 2 --maximize",
    "6 --students 8 --seed 5 --tree permutation --block 1,2",
    "8 --students 8 --seed 6 --prune forward",
    "10 --students 2 --seed 7 --prune forward",
)
FIRST_FRAME = (
    "import os; from nqueens_viz.frontends.desktop.loop import Window;"
    "Window._wait = lambda *_: os._exit(0); from nqueens_viz.cli.main import main; main([])"
)


def launch_seconds():
    return statistics.median(cpu_seconds(sys.executable, "-c", FIRST_FRAME) for _ in range(3))


def setting(folder):
    release = unpack_release(folder, ROOT)

    def homework(tree, flags, *more, exit_code=0):
        """The seconds, and the puzzles if any were set."""
        out, program = Path(tempfile.mkdtemp(dir=folder)), (sys.executable, tree / "app.py")
        arguments = "homework", *flags.split(), *more, "-o", out
        taken = cpu_seconds(*program, *arguments, exit_code=exit_code)
        index = "" if exit_code else (out / "index.csv").read_text("utf-8-sig")
        return taken, [row["puzzle"] for row in csv.DictReader(index.splitlines())]

    same = sum(homework(ROOT, each)[1] == homework(release, each)[1] for each in RELEASED)
    yield "Released commands that set the same puzzles", f"{same} of {len(RELEASED)}"
    taken, _ = homework(ROOT, HOPELESS, exit_code=2)
    yield "A hopeless request, refused", f"{taken:.1f} s, {taken / launch_seconds():.1f} launches"
    numbered = f"6 --seed 1 --students {STUDENTS}"
    for name, flags in ("numbered", [numbered]), ("named", ["6 --seed 1", *_roster(folder)]):
        rounds = [[homework(tree, *flags) for tree in (ROOT, release)] for _ in range(3)]
        assert rounds[0][0][1] == rounds[0][1][1]
        ours, theirs = (statistics.median(e[side][0] for e in rounds) for side in (0, 1))
        yield f"{STUDENTS} sheets, {name}", f"{ours:.1f} s, {ours / theirs:.2f} times the release's"


def _roster(folder):
    """Of Chinese names, which need the most of the fonts."""
    chance, path = random.Random(1), folder / "roster.csv"
    names = ["".join(map(chr, chance.sample(range(0x4E00, 0x9000), 3))) for _ in range(STUDENTS)]
    path.write_text("id,name\n" + "".join(f"{k},{e}\n" for k, e in enumerate(names)), "utf-8")
    return "--roster", path


def marking(folder):
    trees = ROOT, unpack_release(folder, ROOT)
    names = {str(2026000 + each): f"Student {each}" for each in range(STUDENTS)}
    problems = {
        "DFS": Problem("dfs", Puzzle(6)),
        "BFS": Problem("bfs", Puzzle(6)),
        "best-first": Problem("best", Puzzle(5, costs=random_costs(5, 1))),
    }
    for name, problem in problems.items():
        has_costs = bool(problem.puzzle.costs)
        tasks = choose_tasks(problem, STUDENTS, "1", has_costs, ignore_progress)
        searches = [Search(e.puzzle, problem.algorithm, first_only=not has_costs) for e in tasks]
        homework = Homework(folder / name, names, searches)
        for kind, work in with_a_mistake(homework).items():
            files = {f"{key}_1_assignsubmission_onlinetext/onlinetext.html": e for key, e in work}
            (folder / "all.zip").write_bytes(zipped(files))
            mark = "mark", homework.folder, folder / "all.zip"
            rounds = [
                [cpu_seconds(sys.executable, tree / "app.py", *mark) for tree in trees]
                for _ in range(3)
            ]
            ours, theirs = map(statistics.median, zip(*rounds, strict=True))
            figure = f"{ours:.1f} s, {ours / theirs:.2f} times the release's"
            yield f"mark, {STUDENTS} {kind}, {name}", figure
