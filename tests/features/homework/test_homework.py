import csv
import json
import re
from pathlib import Path

import pypdfium2
import pytest

from nqueens_viz import Puzzle
from nqueens_viz.features.homework.choosing import choose_tasks
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import ignore_progress
from tests.driver import App
from tests.oracle import brute_force

NAMES = ["index.csv", "keys.pdf", "sheets.pdf"]


def index_of(folder):
    return list(csv.DictReader((folder / "index.csv").read_text().splitlines()))


def pages_of(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def contents(folder):
    return {each.name: each.is_file() and each.read_bytes() for each in folder.iterdir()}


@pytest.mark.parametrize(
    "flags",
    [
        "5",
        "6 --block 1,1 --tree permutation --sheet tree",
        "4 -a bfs --goal-test generate --sheet expansions",
        "5 --random-costs 1 --maximize --sheet tree",
        "5 -a best --random-costs 1 --sheet expansions --lang zh",
        "-a bfs --cost-rows 9,9,1,1,8/7,7,3,6,6/6,2,4,4,7/9,9,5,5,3/1,1,5,3,4 --sheet expansions",
    ],
)
@pytest.mark.thorough
def test_each_puzzle_is_different_instructive_and_about_as_long(run, tmp_path, flags):
    assert run("homework --students 6 --seed 1", flags, "-o", tmp_path)[:2] == (0, "")
    rows, searches = index_of(tmp_path), set()
    assert [row["student"] for row in rows] == list("123456")
    for row in rows:
        out = run("trace", row["puzzle"], "--format jsonl")[1]
        steps = [json.loads(line) for line in out.splitlines()]
        last = steps[-1]
        assert (last["tested"], last["step"]) == (int(row["tested"]), int(row["steps"]))
        assert last["solutions"] and last["backtracks"] >= 2
        if "cost" in flags:
            assert sum(each.get("reason") == "bound" for each in steps) + last["frontier"] >= 2
        searches.add(str([each["queens"] for each in steps if each["kind"] == "place"]))
        for given in re.findall(r"--(?:block|tree|goal-test) \S+|--maximize|-a \S+", flags):
            assert given in row["puzzle"]
    lengths = [int(row["tested"]) for row in rows]
    assert len(searches) == 6 and max(lengths) <= min(1.5 * min(lengths), 120)
    assert App(rows[0]["puzzle"]).state.timeline.last == int(rows[0]["steps"])


def test_sheets_and_keys_are_apart_and_numbered_alike(run, tmp_path):
    run("homework 5 --students 3 --seed 2 --caption Week-3 -o", tmp_path / "new" / "week")
    folder = tmp_path / "new" / "week"
    sheets, keys = pages_of(folder / "sheets.pdf"), pages_of(folder / "keys.pdf")
    assert sorted(contents(folder)) == NAMES
    assert not re.search(r"Answer key|--block", "".join(sheets))
    assert set(re.findall(r"^(\d+) .*\(\d", "\n".join(sheets), re.M)) <= {"1", "2"}  # worked rows
    for row in index_of(folder):
        sheet, key = sheets[int(row["sheet_page"]) - 1], keys[int(row["key_page"]) - 1]
        assert f"Sheet {row['student']}" in sheet and "Name:" in sheet and "Week-3" in sheet
        assert f"steps 1 to {row['steps']}," in sheet
        assert f"Key to sheet {row['student']}" in key and row["puzzle"] in " ".join(key.split())


@pytest.mark.parametrize("algorithm", ["dfs", "bfs"])
def test_neighbours_do_not_share_an_answer(algorithm):
    tasks = choose_tasks(Problem(algorithm, Puzzle(5)), 5, "1 None", False, ignore_progress)
    assert len({brute_force(task.puzzle)[0] for task in tasks}) == 5


def test_a_seed_gives_the_same_puzzles_on_every_python():
    def blocks(seed):
        tasks = choose_tasks(Problem("dfs", Puzzle(5)), 3, seed, False, ignore_progress)
        return [sorted(task.puzzle.blocked) for task in tasks]

    assert blocks("1") == [[(4, 2)], [(3, 2), (3, 5)], [(1, 1), (4, 3), (5, 1)]]
    assert blocks("2") != blocks("1")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("4 --students 30 --seed 1", "Try a larger N"),
        ("3 --students 1 --seed 1", "0 found"),
        ("9 --students 2 --seed 1 --prune none", "--prune constraint"),
        ("5 --students 0 --seed 1", "1 or more"),
        ("5 --seed 1", "either --roster"),
        ("5 --seed 1 --students 2 --roster a.csv", "not both"),
        ("5 --seed 1 --students 2 --id-column ID", "needs --roster"),
        ("5 --seed 1 --roster nowhere.csv", "no such file"),
        ("5 --students 501 --seed 1", "at most 500"),
        ("5 --students 2 --seed x", "--seed"),
        ("5 --students 2 --seed 1 --sheet expansions", "dfs has no queue"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(run, tmp_path, flags, cause):
    code, out, error = run("homework", flags, "-o", tmp_path / "week")
    assert (code, out, error.count("\n")) == (2, "", 1) and cause in error
    assert not (tmp_path / "week").exists()


def test_a_failure_to_save_keeps_the_old_set_whole(run, tmp_path):
    folder = tmp_path / "week"
    run("homework 5 --students 1 --seed 1 -o", folder)
    (folder / "index.csv").unlink()
    (folder / "index.csv").mkdir()  # the last of the three, so two have been replaced by then
    before = contents(folder)
    code, _, error = run("homework 5 --students 2 --seed 2 -o", folder)
    assert code == 2 and "index.csv" in error and contents(folder) == before
    (folder / "index.csv").rmdir()
    assert run("homework 5 --students 2 --seed 2 -o", folder)[0] == 0
    assert sorted(contents(folder)) == NAMES and contents(folder)["keys.pdf"] != before["keys.pdf"]


def test_the_files_are_drafted_in_a_folder_as_open_as_any(run, tmp_path, monkeypatch):
    """On Windows they keep the permissions of the folder that they were made in."""
    modes, write = set(), Path.write_bytes

    def spy(path, content):
        modes.add(path.parent.stat().st_mode)
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", spy)
    run("homework 5 --students 1 --seed 1 -o", tmp_path / "week")
    assert modes == {(tmp_path / "week").stat().st_mode}


def test_a_full_disk_leaves_no_folder(run, tmp_path, monkeypatch):
    def refuse(path, content):
        path.touch()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", refuse)
    code, _, error = run("homework 5 --students 1 --seed 1 -o", tmp_path / "new" / "week")
    assert code == 2 and "No space left" in error and not (tmp_path / "new").exists()


def test_the_whole_class_is_asked_the_same_about_the_queue(run, tmp_path):
    run("homework 5 -a best --students 6 --seed 1 -o", tmp_path)
    text = "".join(pages_of(tmp_path / "sheets.pdf"))
    assert "Length of the queue" in text and "Queue afterwards" not in text
