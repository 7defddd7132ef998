"""A score is given only when everything agrees on whose work it is, and no file is lost."""

import shutil

import pytest
from openpyxl import load_workbook

from nqueens_viz.features.homework import submissions
from nqueens_viz.features.practice.hand_in import AnswerCode
from tests.features.homework.handed_in import (
    CONFLICT,
    MISSING,
    SEARCHES,
    UNREADABLE,
    Homework,
    as_csv,
)

NOBODY = [MISSING] * 4
RECEIPT = (
    "Name: O P\n\nSubmission Field:\n{}\n\nComments:\nThere are no student comments.\n\nFiles:\n"
)


@pytest.mark.parametrize(
    "path",
    [
        "Given Family_5_assignsubmission_file/code.txt",
        "Given Family_5_assignsubmission_file/ab12.txt",
        "familygiven_51_52_ab12.txt",
        "007.txt",
    ],
)
def test_nobody_is_scored_from_anothers_submission(mark, homework, path):
    assert mark({f"work/{path}": homework.code("ab12")}) == [CONFLICT, *NOBODY[1:]]
    assert "ab12" not in mark.feedback[0] and path in mark.err
    assert mark({"work/ab12.txt": homework.code("ab12")}) == [CONFLICT, MISSING, MISSING, 100]


@pytest.mark.parametrize("top", ["ID: ab12", "Sheet 3 • 2023003 • Formula Name"])
def test_an_id_typed_above_the_answer_must_agree(mark, homework, top):
    assert mark({"work/007.txt": f"{top}\n" + homework.trace("007")})[0] == CONFLICT


@pytest.mark.parametrize(("name", "result"), [("Not Listed", MISSING), ("Oz Person", 100)])
def test_a_name_that_the_list_lacks_must_be_like_the_students(mark, homework, name, result):
    assert mark({f"work/{name}_5_assignsubmission_file/a.txt": homework.code("ab12")})[3] == result
    assert (name in mark.err) == (result == MISSING)


def test_a_name_that_two_students_share_is_not_enough(mark, homework):
    shutil.rmtree(homework.folder)
    twins = Homework(homework.folder, {"a101": "Li Wei", "a102": "Li Wei"}, SEARCHES[:2])
    files = {"work/Li Wei_5_assignsubmission_file/a.txt": twins.trace("a101")}
    assert mark(files) == [MISSING, MISSING] and "a101, a102" in mark.err
    assert mark({"work/Li Wei_6_assignsubmission_file/a.txt": twins.code("a102")}) == [MISSING, 100]


@pytest.mark.parametrize("name", ["homework 7.txt", "trace (7).txt", "7-queens.txt", "v1.7.txt"])
def test_a_small_number_in_a_name_is_no_id(mark, homework, name):
    assert mark({f"work/{name}": homework.trace("7")}) == NOBODY and name in mark.err


@pytest.mark.parametrize(
    ("headings", "result"),
    [
        (["Attempt", "State"], MISSING),
        (["ID", "Start time"], MISSING),
        (["Student ID", "State"], 100),
    ],
)
def test_a_column_of_small_numbers_needs_a_heading_that_calls_it_the_id(
    mark, homework, headings, result
):
    rows = [[*headings, "Response"], ["7", "", homework.trace("7")]]
    assert mark({"work/quiz.csv": as_csv(rows)})[1] == result
    assert ("quiz.csv" in mark.err) == (result == MISSING)


def test_a_row_is_known_by_any_identifier_and_all_must_agree(mark, homework):
    rows = [
        ["Surname", "First name", "Email address", "Your student ID", "Response 1"],
        ["P", "O", "OP@example.org", "", homework.trace("ab12")],
        ["Family", "Given", "g@example.org", "2023003", homework.trace("007")],
        ["张", "三", "", "", homework.trace("7")],
        ["Listed", "Not", "", "", "I did not get it"],
    ]
    assert mark({"work/quiz.csv": as_csv(rows)}) == [CONFLICT, 100, MISSING, 100]
    assert "row 3" in mark.err and "row 5" in mark.err


def test_blackboards_zip(mark, homework):
    attempt = "work/Week 007_o_person_attempt_2026-01-05-10-11-12"
    nothing = RECEIPT.format("There is no student submission text data for this assignment.")
    files = {f"{attempt}.txt": nothing, f"{attempt}_a.txt": homework.trace("ab12")}
    assert mark(files) == [*NOBODY[1:], 100] and mark.err.count("\n") == 1
    assert mark({f"{attempt}.txt": RECEIPT.format(homework.code("7"))}) == [*NOBODY[1:], CONFLICT]


@pytest.mark.parametrize(
    ("beside", "result"),
    [("damaged", CONFLICT), ("pdf", CONFLICT), ("typed", CONFLICT), ("whole", 100)],
)
def test_an_unfinished_code_is_no_low_score_beside_other_work(mark, homework, beside, result):
    unfinished, whole = homework.code("007", homework.answers("007")[:3]), homework.code("007")
    assert mark({"work/007/a.txt": f"My code is {unfinished}"})[0] == 25
    others = {"damaged": whole[:-2], "pdf": "%PDF", "typed": homework.trace("007"), "whole": whole}
    assert (
        mark({"work/007/b." + ("pdf" if beside == "pdf" else "txt"): others[beside]})[0] == result
    )
    assert mark({"one/007.txt": f"{unfinished}\n{homework.trace('007')}"}, "one")[0] == CONFLICT


def test_a_code_with_too_many_answers_has_no_score(mark, homework):
    answers = [*homework.answers("007"), AnswerCode.FINISHED]
    assert mark({"work/007.txt": homework.code("007", answers)})[0] == UNREADABLE


def test_a_codes_score_is_rounded_down(mark, homework):
    right = homework.answers("007")
    assert len(right) == 12
    assert (
        mark({"work/a.txt": homework.code("007", [AnswerCode.HELPED, *right[1:]])})[0] == 91
    )  # of 91.7


def test_feedback_names_no_classmate(mark, homework):
    assert mark({"work/007/with Other Person.pdf": "%PDF"})[0] == UNREADABLE
    assert "Other" not in mark.feedback[0] and "with Other Person.pdf" in mark.err


@pytest.mark.parametrize("work", ["work", "work/quiz.csv"])
def test_a_classes_table_that_cannot_be_read_gives_no_gradebook(mark, monkeypatch, work):
    monkeypatch.setattr(submissions, "LARGEST_FILE", 10)
    assert mark({"work/quiz.csv": "ID,Answer\n007,(1)"}, work) == [] and mark.code == 2


def test_a_gradebook_replaces_no_other_file_and_keeps_an_edited_one(mark, homework, tmp_path):
    files = {"class.csv": "id,name\n007,Given Family\n", "work/a.txt": homework.code("7")}
    mark(files, "work -o class.csv")
    assert mark.code == 2 and (tmp_path / "class.csv").read_text() == files["class.csv"]
    for _ in range(2):
        mark({}, "work -o work/marks.csv")
    assert not (tmp_path / "work/marks-2.csv").exists()
    edited = (tmp_path / "work/marks.csv").read_bytes().replace(b",,missing", b",80,missing")
    mark({"work/marks.csv": edited}, "work -o work/marks.csv")
    assert (tmp_path / "work/marks-2.csv").read_bytes() == edited and "marks-2.csv" in mark.err
    mark({}, "work -o work/marks.csv")
    assert mark.err.count("\n") == 1


def test_a_workbook_holds_ids_and_names_as_text(mark, homework, tmp_path):
    for _ in range(2):
        mark({"work/a.txt": homework.code("007")}, "work -o marks.xlsx")
    sheet = load_workbook(tmp_path / "marks.xlsx").active
    assert [each.value for each in sheet[2][:4]] == ["007", "Given Family", 100, "marked"]
    assert (sheet["B4"].value, sheet["B4"].data_type) == ("=Formula Name", "s")
    assert not (tmp_path / "marks-2.xlsx").exists()
