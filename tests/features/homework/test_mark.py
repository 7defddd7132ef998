import csv
import random
import textwrap
import zipfile

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.features.homework import submissions
from nqueens_viz.features.practice.hand_in import AnswerCode, HandIn, code_of
from nqueens_viz.features.practice.task_file import load_task
from nqueens_viz.search.costs import random_costs
from nqueens_viz.specs.view_spec import Search
from tests.features.homework.handed_in import (
    CONFLICT,
    FOUR,
    MISSING,
    NAMES,
    UNREADABLE,
    Homework,
    as_csv,
    as_xlsx,
    canvas_text,
    moodle_text,
    paragraphs,
    trace_of,
    zipped,
    zipped_without_saying,
)
from tests.features.practice.student import right_answers


def test_every_student_has_a_row_whose_cells_stay_text(mark, homework):
    assert mark({"work/a.txt": homework.code("7")}) == [MISSING, 100, MISSING, MISSING]
    assert [*mark.rows[0]] == ["id", "name", "score", "status", "feedback"]
    assert [row["id"] for row in mark.rows] == ["007", "7", "2023003", "ab12"]
    assert mark.rows[2]["name"] == "'=Formula Name" and all(mark.feedback)
    assert (mark.code, mark.err) == (0, "1 marked, 3 missing, 0 unreadable, 0 in conflict.\n")


def test_a_code_scores_its_first_tries(mark, homework):
    right = homework.answers("007")
    answers = [AnswerCode.HELPED, AnswerCode.NUMBER + 2, *right[2:-1]]  # (1,2) is attacked
    score = 100 * (len(right) - 3) // len(right)
    assert mark({"work/a.txt": homework.code("007", answers)})[0] == score
    said = (
        f"{len(right) - 3} of {len(right)} questions. 1 was answered with help. 1 was not reached."
    )
    assert said in mark.feedback[0] and "question 2" in mark.feedback[0]


@pytest.mark.parametrize(
    ("text", "score", "said"),
    [
        (trace_of(FOUR), 100, "all 8 nodes"),
        (trace_of(Search(Puzzle(4))), 100, "was not marked"),
        (trace_of(FOUR, 5), 62, "5 of the search's 8 nodes are there, in order"),
        (trace_of(FOUR, 1), 25, "at node 3. The trace ends here"),
        ("(1)\n(1,3)\n(1,3,2)\n(1,4)\n", 37, "diagonal"),
        ("(2)\n(2,4)\n(2,4,1)\n(2,4,1,3)\n", 75, "at node 3"),
        (f"007\n{trace_of(FOUR)}", 100, "all 8 nodes"),
    ],
)
def test_a_trace_scores_the_nodes_that_it_shares(mark, text, score, said):
    assert mark({"work/007.txt": text})[0] == score
    assert said in mark.feedback[0]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("scan.pdf", b"%PDF-1.4\n1\n1 3\n"),
        ("photo", b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01"),
        ("a.txt", ""),
        ("a.txt", "Sorry, I only had 3 hours.\nI will send it in 2 days."),
        ("a.txt", "See attachment (1)"),
        ("a.txt", "2"),
        ("a.txt", "2 4 1 3\n3 1 4 2\n"),
        ("a.py", "def solve(queens):\n    return queens[1]\n\nprint(solve([1]))\nsolve([1, 3])\n"),
        ("a.xlsx", b"PK\x03\x04 cut short"),
        ("a.zip", b"PK\x03\x04 cut short"),
        ("a.html", "<p><![bogus[ 1 ]]>"),
    ],
)
def test_what_is_not_understood_has_no_score_and_spoils_no_code(mark, homework, name, content):
    assert mark({f"work/007/{name}": content})[0] == UNREADABLE
    assert mark.feedback[0].count(name) == 1
    assert mark({"work/007/code.txt": homework.code("007")})[0] == 100


def test_moodles_zip(mark, homework):
    wrapped = "<br>".join(textwrap.wrap(homework.code("7"), 9)).replace("-", "<span>&#45;</span>")
    files = {
        "Given Family_7_assignsubmission_onlinetext/onlinetext.html": moodle_text(
            paragraphs(homework.trace("007", 4))
        ),
        "张三_51_assignsubmission_onlinetext_/onlinetext.html": moodle_text(f"<p>&nbsp;{wrapped}"),
        "Formula Name_52_assignsubmission_file/": "",
        "Formula Name_52_assignsubmission_file/mine.zip": zipped(
            {"a/trace.txt": homework.trace("2023003"), "__MACOSX/a/._trace.txt": "(2)\n(2,4)"}
        ),
        "Other Person_53_assignsubmission_file_scan.pdf": "%PDF",
        "Not Listed_54_assignsubmission_file/trace.txt": homework.trace("007"),
        ".DS_Store": "\0\1",
    }
    assert mark({"CS-Week_7-9.zip": zipped(files)}, "CS-Week_7-9.zip") == [50, 100, 100, UNREADABLE]
    stray, _, _, _, _ = mark.err.splitlines()  # the third and fourth sum up the mistakes
    assert "Not Listed_54" in stray and "nobody on the class list" in stray


def test_canvases_zip(mark, homework):
    files = {
        "familygiven_LATE_901_text.html": canvas_text("A", paragraphs(homework.trace("007", 6))),
        "张三_902_5001_code-1.txt": homework.code("7").encode("utf-16"),
        "nickname_2023003_5002_trace-2.txt": homework.trace("2023003"),
        "personother_904_7_photo.JPG": "",
    }
    assert mark({"submissions.zip": zipped(files)}, "submissions.zip") == [75, 100, 100, UNREADABLE]


@pytest.mark.parametrize(("ending", "saved"), [("csv", as_csv), ("xlsx", as_xlsx)])
@pytest.mark.parametrize("has_ids", [True, False])
def test_a_table_with_a_row_for_each_student(mark, homework, ending, saved, has_ids):
    question = "Write the nodes so:\n(1)\n(1,3)\n(1,3,5)"
    responses = [
        paragraphs(homework.trace("007", 4)),
        "\n".join(textwrap.wrap(homework.code("7"), 7)),
        "-",
        "I could not open it",
    ]
    rows = [["Identifier", "Full name", "ID number", "Grade", "Question 1", "Response 1"]]
    for (key, name), response in zip(NAMES.items(), responses, strict=True):
        rows.append(["Participant 7", name.strip("="), key * has_ids, "", question, response])
    rows.append(["Participant 9", "Not Listed", "999", "", question, homework.trace("007")])
    assert mark({f"work/responses.{ending}": saved(rows)}) == [50, 100, MISSING, UNREADABLE]
    assert f"responses.{ending}, row 6: It belongs to nobody" in mark.err


def test_one_students_spreadsheet_is_one_piece_of_work(mark, homework):
    nodes = [line.strip("()").split(", ") for line in homework.trace("007").splitlines()]
    wrapped = [[each] for each in textwrap.wrap(homework.code("7"), 8)]
    assert mark({"work/007.csv": as_csv(nodes), "work/a.xlsx": as_xlsx(wrapped)})[:2] == [100, 100]


@pytest.mark.parametrize(
    ("path", "is_theirs"),
    [
        ("hw_007_trace.txt", True),
        ("张三007作业.txt", True),
        ("００７/deep/er.txt", True),
        ("007/007.txt", True),
        ("1007.txt", False),
        ("x007.txt", False),
        ("é007.txt", False),
        ("Given Family.txt", False),
        ("007 and ab12.txt", False),
        ("007 (7).txt", True),
    ],
)
def test_an_id_counts_as_a_whole_word_and_alone(mark, homework, path, is_theirs):
    marks = mark({f"work/{path}": homework.trace("007")})
    assert marks == [100 if is_theirs else MISSING, MISSING, MISSING, MISSING]
    assert (path in mark.err) != is_theirs


def test_the_path_that_was_typed_counts_unless_it_is_the_classes(mark, homework):
    files = {"7/007/a/t.txt": homework.trace("007"), "7/ab12.txt": homework.trace("ab12")}
    assert mark(files | {"7/stray.txt": "(1)\n(1,3)"}, "7") == [100, MISSING, MISSING, 100]
    assert mark({}, "7/007/a/t.txt") == mark({}, "7/007") == [100, MISSING, MISSING, MISSING]
    assert mark({"007.zip": zipped({"ab12.txt": "(1)"})}, "007.zip") == [CONFLICT, *[MISSING] * 3]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_names_in_a_zip_that_does_not_give_their_encoding(mark, homework, encoding):
    name = "张三_5_assignsubmission_file\\作业.pdf"
    assert mark({"work/a.zip": zipped_without_saying(name, encoding, "")})[1] == UNREADABLE
    assert "for 作业.pdf" in mark.feedback[1]


def test_two_pieces_conflict_only_if_they_disagree(mark, homework):
    code = homework.code("007")
    assert mark({"work/a.txt": f"{code}\n{code}", "work/007.txt": homework.trace("007")})[0] == 100
    assert mark({"work/007-1.txt": homework.trace("007", 4)})[0] == CONFLICT
    assert "007-1.txt would score 50, and 007.txt would score 100" in mark.feedback[0]


def test_codes_that_are_damaged_borrowed_or_for_another_task(mark, homework, tmp_path):
    other = Homework(tmp_path / "other", {"ab12": ""}, [FOUR])
    files = {
        "work/a.txt": homework.code("007")[:-3],
        "work/2023003.txt": homework.code("7"),
        "work/ab12.txt": other.code("ab12"),
        "work/b.txt": homework.code("999", [AnswerCode.FINISHED]),
    }
    assert mark(files) == [UNREADABLE, MISSING, CONFLICT, UNREADABLE]
    assert "damaged" in mark.feedback[0] and "not yours" in mark.feedback[2]
    assert "another task" in mark.feedback[3]
    assert "(2023003, 7)" in mark.err and "b.txt: It belongs to nobody" in mark.err


def test_one_students_zip_cannot_stop_the_class(mark, homework):
    deep = zipped({"b.zip": zipped({"c.zip": zipped({"code.txt": homework.code("7")})})})
    files = {
        "007.zip": zipped({f"{k}.txt": "" for k in range(100, 1101)}),
        "7.zip": deep,
        "2023003.txt": " " * (submissions.LARGEST_FILE + 1),
        "ab12.zip": zipped({"a.txt": homework.code("ab12")}, zipfile.ZIP_BZIP2),
    }
    assert mark({"all.zip": zipped(files)}, "all.zip") == [UNREADABLE] * 4
    for said, feedback in zip(
        ("1,000 files", "too deep", "10 MB", "Deflate"), mark.feedback, strict=True
    ):
        assert said in feedback


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (zipped({f"{k}.txt": "" for k in range(6)}), "5 files"),
        (zipped({f"{k}.zip": zipped({"a": "", "b": ""}) for k in range(2)}), "5 files"),
        (zipped({"a.txt": " " * 2001}), "larger than"),
        (zipped({"a.txt": "(1)"})[:-9], "damaged"),
    ],
    ids=["count", "count inside", "size", "cut short"],
)
def test_a_class_zip_that_cannot_be_read_gives_no_gradebook(mark, monkeypatch, content, said):
    monkeypatch.setattr(submissions, "OUTER_ZIP", submissions.Limits(5, 2000))
    assert mark({"all.zip": content}, "all.zip") == []
    assert mark.code == 2 and said in mark.err and mark.err.count("\n") == 1


def test_the_saved_gradebook_suits_excel_and_is_not_taken_for_work(mark, homework, tmp_path):
    files = {"work/a.txt": homework.code("7"), "hw/sheets/007.pdf": "%PDF"}
    for _ in range(2):
        assert mark(files, ". --lang zh -o work/grades.csv") == []
        saved = (tmp_path / "work/grades.csv").read_bytes().decode()
        assert saved.startswith("\ufeffid,name,score,status,feedback\n007,Given Family,,missing,未")
        assert "7,张三,100,marked,共" in saved and mark.err.count("\n") == 1


@pytest.mark.parametrize("output", ["hw/index.csv", "work/a.csv", "work/../b.csv", "work/c.txt"])
def test_the_gradebook_never_replaces_an_input(mark, tmp_path, output):
    mark(dict.fromkeys(["work/a.csv", "b.csv", "work/c.txt"], "kept"))
    before = (tmp_path / output).read_bytes()
    mark({}, f"work b.csv -o {output}")
    assert mark.code == 2 and output.rpartition("/")[2] in mark.err
    assert (tmp_path / output).read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("hw nowhere", "nowhere: There is no such file"),
        ("home hw", "home has no index.csv"),
        ("hw home -o a.ods", "must end in .csv"),
        ("hw home -o no/a.csv", "no/a.csv"),
    ],
)
def test_bad_input_gets_one_line(run, homework, arguments, said):
    code, out, err = run("mark", arguments)
    assert (code, out, err.count("\n")) == (2, "", 1) and said in err.replace("\\", "/")


def test_a_folder_with_no_roster_is_marked_by_sheet_number(mark, homework):
    (homework.folder / "task.toml").unlink()
    index = (  # as 7a926b0 wrote it
        "student,puzzle,tested,steps,sheet_page,key_page\n"
        '1,"-n 5 --first --block 5,4",30,34,1,1\n'
        '2,"-n 5 --first --block 1,1 --block 4,3",35,40,3,3\n'
        '3,"-n 5 -a best --block 1,5 --random-costs 587",45,66,1,1\n'
    )
    best = Search(Puzzle(5, blocked=[(1, 5)], costs=random_costs(5, 587)), "best")
    files = {
        "hw/index.csv": index,
        "week-2/1.txt": homework.trace("7"),
        "week-2/sheet-03.txt": trace_of(best),
    }
    assert mark(files, "week-2") == [100, MISSING, 100]


def test_the_round_trip_from_homework(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "roster.csv").write_text("ID,Name\ns1,One\ns2,Two\n")
    assert run("homework 5 -a bfs --roster roster.csv --seed 1 -o hw")[0] == 0
    _, second = csv.DictReader((tmp_path / "hw/index.csv").read_text().splitlines())
    task = load_task("hw/task.toml")
    tag = task.student_tag("s1")
    (tmp_path / "a.txt").write_text(
        code_of(HandIn(task.tag, tag, right_answers(task.searches[tag])))
    )
    (tmp_path / "s2.txt").write_text(run("trace --expansions", second["puzzle"])[1], "utf-8")
    rows = run("mark hw a.txt s2.txt")[1].splitlines()[1:]
    assert [row.split(",")[:4] for row in rows] == [
        ["s1", "One", "100", "marked"],
        ["s2", "Two", "100", "marked"],
    ]


def test_damaged_files_never_crash_or_raise_a_score(mark, homework):
    chance, code = (
        random.Random(22),
        homework.code("007", [AnswerCode.HELPED] * len(homework.answers("007"))),
    )
    rows = [["ID", "Answer"], ["007", paragraphs(code)], ["999", "<p>none</p>"]]
    samples = {
        "html": moodle_text(f"<table><tr><td>{code}</td></tr></table><!-- a -->").encode(),
        "csv": as_csv(rows),
        "xlsx": as_xlsx(rows),
        "zip": zipped({"作业/a.txt": code, "b.zip": zipped({"c.txt": code})}, zipfile.ZIP_STORED),
        "ZIP": zipped({"a.txt": code}),
    }
    score = mark({"a.txt": code}, "a.txt")[0]
    files = {}
    for number in range(600):
        ending = chance.choice([*samples])
        data = bytearray(samples[ending])
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data))
            data[at : at + chance.choice([1, 1, 1, 9])] = chance.randbytes(
                chance.choice([0, 1, 1, 1])
            )
        files[f"work/007/f{number}.{ending}"] = bytes(data)
    assert mark(files)[0] == score and mark.code == 0, mark.feedback[0]


def test_moodle_puts_a_chinese_given_name_first(mark, homework):
    files = {"work/三 张_12_assignsubmission_file/trace.txt": homework.trace("7")}
    assert mark(files) == [MISSING, 100, MISSING, MISSING]


def test_a_damaged_code_is_told_to_whoever_handed_it_in(mark, homework):
    assert mark({"work/ab12.txt": homework.code("7")[:-3]}) == [*[MISSING] * 3, UNREADABLE]
    assert "damaged" in mark.feedback[3]


def test_prose_is_not_told_what_to_print(mark):
    assert mark({"work/ab12.txt": "I did not get it"})[3] == UNREADABLE
    assert "no hand-in code, and no trace" in mark.feedback[3]
