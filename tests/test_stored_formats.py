"""What earlier releases stored still opens. Each sample's own feature tests its details."""

import pytest

from nqueens_viz.features.lessons.lesson_file import check_ranges, parse_lesson
from nqueens_viz.features.practice.record import parse_attempt
from tests.folders import copy_folder
from tests.oracle import DATA


def sample(name):
    return (DATA / name).read_text("utf-8")


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_lessons(version):
    lesson = parse_lesson(sample(f"lesson-version-{version}.toml"))
    check_ranges(lesson)
    assert lesson.slides[0].notes.text("zh") == ("问问后排。" if version == 4 else "")


@pytest.mark.parametrize(("version", "answers"), [(1, (8, 24, 0)), (2, (7, 8))])
def test_practice_records(version, answers):
    assert parse_attempt(sample(f"attempt-version-{version}.json")).answers == answers


@pytest.mark.parametrize(
    ("folder", "name", "text", "row"),
    [
        ("homework-with-ids", "a.txt", sample("hand-in-nq1.txt"), "007,Ann,100,marked"),
        ("homework-numbered", "1.txt", "(1)\n(1,3)\n(1,3,5)\n", "1,,"),
    ],
)
def test_homework_folders_and_codes(run, tmp_path, monkeypatch, folder, name, text, row):
    monkeypatch.chdir(tmp_path)
    copy_folder(DATA / folder, "hw")
    (tmp_path / name).write_text(text)
    code, out, _ = run("mark hw", name)
    assert code == 0 and out.splitlines()[1].startswith(row) and ",marked," in out.splitlines()[1]
