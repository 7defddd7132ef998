"""Running `homework` on a folder whose puzzles are already out."""

import shutil
from pathlib import Path

import pytest

from nqueens_viz.features.homework.folder import read_index
from nqueens_viz.features.practice.task_file import load_task
from tests.folders import copy_folder
from tests.oracle import DATA

SET = "homework 5 --seed 1 --sheet nodes -o hw"


@pytest.fixture
def set_for(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    copy_folder(DATA / "homework-with-ids", "hw")  # for 007 and 008, with an earlier index

    def set_for(rows, flags=""):
        Path("class.csv").write_text("\n".join(["Student ID,Name,Email", *rows.split()]))
        return run(SET, "--roster class.csv", flags)

    return set_for


def issued():
    task = load_task("hw/task.toml")
    return {e.id: (e.number, e.flags, task.tag) for e in read_index(Path("hw"))}


def contents():
    return {path: path.read_bytes() for path in Path("hw").rglob("*") if path.is_file()}


def test_a_changed_list_keeps_every_puzzle_and_code(set_for):
    first = issued()
    assert set_for("001,Cy 008,Bo 007,Ann")[0] == 0
    second = issued()
    code, _, said = set_for("002,Di 001,Cy 007,Ann")
    assert code == 0 and "no longer on the list, but keep their puzzles: 008" in said
    assert first.items() < second.items() < issued().items()
    assert len({flags for _, flags, _ in issued().values()}) == 4
    lengths = [
        int(e.split('",')[1].split(",")[0])
        for e in Path("hw/index.csv").read_text().splitlines()[1:]
    ]
    assert max(lengths) <= 1.5 * min(lengths)


@pytest.mark.parametrize("is_recorded", [False, True])
@pytest.mark.parametrize("flags", ["--seed 2", "-a lifo", "--id-column Email"])
@pytest.mark.thorough
def test_any_other_change_of_puzzles_needs_replace(set_for, flags, is_recorded):
    rows = "007,Ann,a@example.org 008,Bo,b@example.org"
    assert not is_recorded or set_for(rows)[0] == 0
    before = contents()
    code, _, said = set_for(rows, flags)
    assert code == 2 and "--replace" in said and contents() == before
    assert set_for(rows, f"{flags} --replace")[0] == 0 and contents() != before


def test_a_list_whose_ids_lost_their_zeros_gives_nobody_a_second_puzzle(set_for):
    before = contents()
    code, _, said = set_for("7,Ann 8,Bo 9,Cy")
    assert code == 2 and "007 is written as 7" in said and contents() == before


def test_more_numbered_sheets_are_added_to_those_that_are_out(run, set_for):
    shutil.rmtree("hw")
    run(SET, "--students 2")
    before = read_index(Path("hw"))
    run(SET, "--students 3")
    assert read_index(Path("hw"))[:-1] == before


@pytest.mark.parametrize("name", ["index.csv", "keys.pdf", "sheets.pdf"])
def test_a_file_that_we_did_not_write_is_never_replaced(set_for, name):
    Path("hw", name).write_text("student,my notes\n")
    before = contents()
    code, _, said = set_for("007,Ann 008,Bo", "--replace")
    assert code == 2 and name in said and contents() == before
