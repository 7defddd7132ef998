import csv
import json

import pytest
from PIL import Image

from nqueens_viz import anneal, hill_climb, min_conflicts

TEXTBOOK = "5,6,7,4,5,6,7,6"


@pytest.mark.parametrize(
    ("method", "solver"),
    [("hill", hill_climb), ("anneal", anneal), ("min-conflicts", min_conflicts)],
)
def test_the_records_are_the_generators(run, method, solver):
    wanted = [{"move": e.move, "queens": [*e.queens], "pairs": e.pairs} for e in solver(8, seed=5)]
    code, out, _ = run(f"repair 8 --method {method} --seed 5 --format jsonl")
    assert [*map(json.loads, out.splitlines())] == wanted
    assert code == int(wanted[-1]["pairs"] > 0)
    rows = [*csv.reader(run(f"repair 8 --method {method} --seed 5 --format csv")[1].splitlines())]
    assert rows[0] == ["move", "queens", "pairs"] and len(rows) == len(wanted) + 1


@pytest.mark.parametrize(
    "flags", [f"--start {TEXTBOOK} --seed 208", "3 --method anneal --max-moves 9"]
)
def test_stuck_never_reads_as_no_solution(run, flags):
    code, out, _ = run("repair", flags)
    assert code == 1 and "Stuck" in out and "no solution" not in out.lower()


def test_a_thousand_queens(run):
    code, out, _ = run("repair 1000 --method min-conflicts")
    *_, board, ending = out.splitlines()
    squares = [*enumerate(map(int, board.split(",")))]
    assert code == 0 and ending.startswith("Solved")
    for slope in (-1, 0, 1):
        assert len({column + slope * row for row, column in squares}) == 1000


def test_trials_give_one_record(run):
    code, out, _ = run("repair 3 --trials 20 --method anneal --max-moves 7 --format jsonl")
    record = {"trials": 20, "solved": 0, "moves_solved": None, "moves_stuck": 7}
    assert (code, json.loads(out)) == (0, record)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("repair", "N is missing"),
        ("repair 0", "from 1 to 1,000"),
        ("repair 1001", "from 1 to 1,000"),
        ("repair 4 --start 1,2,3", "3 columns, but N is 4"),
        ("repair 4 --start 0,1,2,3", "column 0 is off the board"),
        ("repair 4 --start a,b", "column numbers"),
        ("repair 4 --method anneal --sideways 3", "hill climbing"),
        ("repair 4 --trials 0", "--trials"),
        ("repair 4 --seed -1", "--seed"),
        ("count 17", "repair 17"),
        ("export 17 -o x.png", "--mode repair"),
        ("export 8 --method anneal -o x.png", "needs the mode repair"),
        ("export 8 --mode repair --block 1,1 -o x.png", "--block"),
        ("export 8 --mode repair --view tree -o x.png", "screen, board and chart"),
        ("export 100 --mode repair --step 9999 -o x.png", "9,999"),
    ],
)
def test_bad_input_gets_one_line(run, tmp_path, monkeypatch, command, cause):
    monkeypatch.chdir(tmp_path)
    code, out, error = run(command)
    assert (code, out, error.count("\n")) == (2, "", 1) and cause in error
    assert not (tmp_path / "x.png").exists()


def test_its_figures_hold_its_numbers(run, tmp_path):
    path = tmp_path / "figure.svg"
    assert run(f"export --mode repair --start {TEXTBOOK} --view board -o", path)[0] == 0
    assert path.read_text("utf-8").count(">12<") == 8
    assert run("export 1000 --mode repair --method min-conflicts --view chart -o", path)[0] == 0
    assert "solved" in path.read_text("utf-8")


def test_a_gif_shows_the_slides_between_moves(run, tmp_path):
    path = tmp_path / "run.gif"
    assert run(f"export --mode repair --start {TEXTBOOK} --view board --to 2 -o", path)[0] == 0
    with Image.open(path) as gif:
        assert gif.n_frames > 6
