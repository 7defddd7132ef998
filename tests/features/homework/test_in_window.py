"""Setting and marking by mouse, and the decisions that the command then follows."""

import shutil

import pytest

from nqueens_viz.features.homework.decisions import read_decisions
from nqueens_viz.features.homework.folder import read_index
from nqueens_viz.features.homework.steps import HomeworkDialog, HomeworkJob, set_step
from nqueens_viz.features.homework.steps.mark_step import MarkStep
from nqueens_viz.features.practice.attempts import TASK_RULES, questions_of
from nqueens_viz.features.practice.hand_in import AnswerCode
from nqueens_viz.features.practice.task_file import load_task
from nqueens_viz.files.built_page import inert_json
from nqueens_viz.frontends.desktop.effects import run_effects
from nqueens_viz.frontends.shared import Cancelled
from nqueens_viz.state import display, opening
from nqueens_viz.state.effects import ChooseFile
from tests.driver import App, text_faults
from tests.features.homework.handed_in import (
    CONFLICT,
    MISSING,
    UNREADABLE,
    as_csv,
    as_xlsx,
    zipped,
)
from tests.oracle import DATA

HD = (1280, 720)
CLASS = [["Name", "Student ID", "Username"], ["Ann Lee", "001", "al"], ["李四", "002", "ls"]]
PAGE = (  # all that a page of version 1.0 has in common with a later one
    '<script type="application/json" id="lessons">{}</script>'
    '<script type="application/json" id="task">{}</script></html>'
)


def choose_file(app, button, path):
    """Click a button, and answer the file dialog that it asks for."""
    (asked,) = [e for e in app.click(button).state.effects if isinstance(e, ChooseFile)]
    return app.do(run_effects).do(asked.then, str(path)).do(run_effects)


def written(path, content):
    path.write_bytes(content)
    return path


def test_the_window_sets_the_same_homework_as_the_command(run, tmp_path, own_home):
    roster = written(tmp_path / "class.csv", as_csv(CLASS))
    app = App("-n 4", HD).keys("d").click("Homework")
    assert "2 students" in choose_file(app, "Open a class list…", roster).words
    assert 'under "Student ID", such as 001' in app.words and set_step.preview(app.state).image
    app.click("Username").click("5").click("Branch and bound (BFS)").click("A row an expansion")
    app.click("Add a title").do(display.type_text, "Week-3").keys("enter").click("Save the folder")
    flags = "--id-column Username -a bfs --sheet expansions --caption Week-3 --seed 1"
    run(f"homework 5 --roster {roster.as_posix()} {flags} -o {(tmp_path / 'hw').as_posix()}")
    for name in ("index.csv", "task.toml"):
        assert (own_home / "week-3-homework" / name).read_bytes() == (
            tmp_path / "hw" / name
        ).read_bytes()
    app.click("Other puzzles").click("Save the folder")
    assert read_index(own_home / "week-3-homework-2") != read_index(tmp_path / "hw")


def test_a_newcomer_is_added_with_the_folders_own_choices_and_its_page_follows(tmp_path, own_home):
    roster = written(tmp_path / "class.xlsx", as_xlsx(CLASS))
    app = App("-n 4", HD).do(opening.drop, str(roster)).click("5").click("With costs")
    app.click("Save the folder")
    choose_file(
        app, "Save as a web page", written(tmp_path / "a.html", PAGE.format("[]", '""').encode())
    )
    folder = own_home / "class-homework"
    before = read_index(folder)
    written(roster, as_xlsx([*CLASS, ["New Comer", "003", "nc"]]))
    later = App("-n 4", HD).do(opening.drop, str(roster))
    step = choose_file(later, "Add to earlier homework…", folder).state.get(set_step.SetStep)
    assert (step.n, step.has_costs) == (5, True) and "Saved 3 puzzles" in later.words
    assert set_step.preview(later.state) is None  # it is not shown, so it is not made
    *kept, new = read_index(folder)
    assert kept == before and new.id == "003" and "-n 5" in new.flags and "cost" in new.flags
    task = load_task(str(folder / "task.toml"))
    assert len(task.searches) == 3
    assert (folder / "task.html").read_text() == PAGE.format("[]", inert_json(task.text))


def test_a_list_with_no_known_heading_offers_its_columns_and_names_no_flag(tmp_path):
    roster = written(
        tmp_path / "class.xlsx", as_xlsx([["Who", "Code"], ["Ann", "x1"], ["Bo", "x2"]])
    )
    app = App("-n 4", HD).do(opening.drop, str(roster))
    assert "Choose the column of IDs" in app.words and "--" not in app.words
    assert "2 students" in app.click("Code").words


def test_a_title_survives_a_click_outside_its_field(tmp_path, own_home):
    app = App("-n 4", HD).do(opening.drop, str(written(tmp_path / "class.csv", as_csv(CLASS))))
    app.click("Add a title").do(display.type_text, "Homework 3").click("Watch")
    app.click("Save the folder")
    assert load_task(str(own_home / "homework-3" / "task.toml")).title == "Homework 3"


def test_cancelling_leaves_no_folder(tmp_path, own_home):
    app = App("-n 4", HD).do(opening.drop, str(written(tmp_path / "class.csv", as_csv(CLASS))))
    app.is_settled = False
    job = app.click("Save the folder").state.request(HomeworkJob)
    assert not app.click("Cancel").wanted_jobs()

    def cancel_at_the_end(done):
        if done == 1:
            raise Cancelled

    with pytest.raises(Cancelled):
        job.work(cancel_at_the_end)
    assert not list(own_home.glob("*homework"))


def test_a_lesson_goes_into_a_copy_of_any_page_and_its_text_stays_text(tmp_path, own_home):
    lesson = 'title = "A"\nversion = 4\n[[stop]]\nn = 4\ncaption = "</script>\\\\1"\n'
    app = App("-n 4", HD).do(opening.drop, "", lesson).keys("l")
    page = written(tmp_path / "old.html", PAGE.format('["old"]', '"task"').encode())
    choose_file(app, "Save as a web page", page)
    copy = (own_home / "a-page.html").read_text()
    assert copy == PAGE.format(inert_json([lesson]), '""') and copy.count("</script>") == 2
    choose_file(app.keys("l"), "Save as a web page", written(page, copy.encode()[:-9]))
    assert "not a whole N-Queens page" in app.words


@pytest.fixture
def work(homework):
    return {
        "007.pdf": "a scan",
        "7.txt": homework.code("7"),
        "answer.txt": homework.trace("ab12"),
        "2023003_a.txt": homework.trace("2023003"),
        "2023003_b.txt": homework.trace("2023003", 4),
    }


def marking(tmp_path, work, flags="", size=HD):
    app = App(f"-n 4 {flags}", size).do(
        opening.drop, str(written(tmp_path / "w.zip", zipped(work)))
    )
    assert app.state.screen.dialog == HomeworkDialog.CLASS
    return app.do(opening.drop, str(tmp_path / "hw"))


def enter(app, row, score):
    return app.click(row).do(display.type_text, score).keys("enter").do(run_effects)


def test_decisions_survive_another_download_and_the_command(mark, work, tmp_path):
    app = marking(tmp_path, work)
    order = [
        app.words.index(e) for e in ("No owner", "Conflict", "Unreadable", "Missing", "Right at")
    ]
    assert order == sorted(order)
    enter(enter(app, "007", "70"), "2023003", "0")
    app.click("answer.txt").do(display.type_text, "other").keys("enter").do(run_effects)
    assert "4 marked" in app.words and "No owner" not in app.words
    assert mark({f"work/{name}": text for name, text in work.items()}) == [70, 100, 0, 100]
    assert "changed" not in mark.err and "nobody" not in mark.err
    app.click("007").click("Remove my score").do(run_effects)
    app.click("ab12").click("Take back answer.txt").do(run_effects)
    assert mark({}) == [UNREADABLE, 100, 0, MISSING]


def test_changed_work_is_reported_and_its_new_owner_is_not_guessed(mark, homework, work, tmp_path):
    app = enter(marking(tmp_path, work), "007", "70")
    app.click("answer.txt").click("ab12").do(run_effects)
    work |= {"007.pdf": "a scam", "answer.txt": homework.trace("ab12", 3)}
    assert mark({"w.zip": zipped(work)}, "w.zip") == [70, 100, CONFLICT, MISSING]
    assert "007 has changed since you entered 70" in mark.err
    assert "You gave answer.txt to ab12, but it has changed" in mark.err
    assert app.click("Mark again").words.count("Changed") == 2
    app.click("007").click("Keep my 70").do(run_effects)
    assert "Changed" not in app.click("answer.txt").click("ab12").do(run_effects).words
    assert len(read_decisions(homework.folder).owners) == 1


def test_a_code_made_under_another_id_scores_for_nobody_by_itself(mark, homework, tmp_path):
    app = marking(tmp_path, {"ab12.txt": homework.code("7")})
    app.click("ab12.txt").click("ab12").do(run_effects)
    assert mark({}, "w.zip") == [MISSING, MISSING, MISSING, UNREADABLE]


@pytest.mark.parametrize("typed", ["101", "-1", "7.5", "", "²"])
def test_a_bad_score_is_not_stored(homework, work, tmp_path, typed):
    assert "A score is a whole number" in enter(marking(tmp_path, work), "007", typed).words
    assert not (homework.folder / "decisions.toml").exists()


def test_version_1_of_the_decisions_is_read(mark, homework, work):
    shutil.copy(DATA / "decisions-version-1.toml", homework.folder / "decisions.toml")
    assert mark({"w.zip": zipped(work)}, "w.zip") == [70, 100, CONFLICT, 100]
    assert "changed" not in mark.err


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("version = 2", "version 2"),
        ("version = 1\nscore = 5", "[[score]]"),
        ('version = 1\n[[score]]\nid = "7"\nscore = 500', "0 to 100"),
    ],
)
def test_decisions_that_cannot_be_read_stop_the_marking(mark, text, said):
    assert mark({"hw/decisions.toml": text, "work/a.txt": ""}) == []
    assert mark.code == 2 and "decisions.toml" in mark.err and said in mark.err


def test_mistakes_are_ranked_by_students_and_shown_with_no_name(mark, homework, tmp_path):
    answers = [*homework.answers("2023003")]
    judges = [*questions_of(homework.searches["2023003"], TASK_RULES)]
    first_pick = next(at for at, each in enumerate(judges) if each.answer.kind == "expand")
    answers[first_pick] = AnswerCode.NUMBER + 3  # the last of the root's four children
    twice = [*homework.answers("7")]
    twice[1:3] = AnswerCode.NUMBER + 2, AnswerCode.NUMBER + 2  # (1,2) and (1,3,2)
    work = {
        "007.txt": "(1)\n(1,3)\n(1,3,2)\n(1,4)\n",
        "7.txt": homework.code("7", twice),
        "c.txt": homework.code("2023003", answers),
    }
    app = marking(tmp_path, work).click("Mistakes")
    mark({}, "w.zip")
    assert mark.err.splitlines()[1:3] == [
        "2 students: missed a diagonal",
        "1 student: took the newest node from the queue",
    ]
    app.click("missed a diagonal")
    assert app.state.snapshot.board == (1, 3) and app.state.mode.feedback.square == (3, 2)
    assert "along a diagonal" in app.words and "Family" not in app.words and "007" not in app.words
    app.keys("shift+h").click("Mistakes").click("took the newest node from the queue")
    assert app.state.search.algorithm == "bfs" and "node (4) was taken" in app.words


def test_the_window_fills_in_an_export(homework, work, tmp_path, own_home):
    export = written(tmp_path / "grades.csv", b"Student ID,Week 2,Week 3\n007,1,2\n7,3,\n")
    app = choose_file(
        marking(tmp_path, work).click("Upload"), "Open the platform's grade export…", export
    )
    app.click("Week 3").click("Maximum").do(display.type_text, "15").keys("enter")
    assert "gets 1 score, out of 15" in app.words and "--" not in app.words
    app.click("Save the copy").click("Class").click("Save the gradebook")
    assert (
        own_home / "hw-upload.csv"
    ).read_bytes() == b"Student ID,Week 2,Week 3\n007,1,2\n7,3,15\n"
    assert (own_home / "hw-grades.xlsx").is_file()


def test_a_table_of_answers_and_an_index_lead_to_mark(homework, tmp_path):
    table = written(
        tmp_path / "quiz.csv", as_csv([["Student ID", "Answer"], ["7", homework.code("7")]])
    )
    app = App("-n 4", HD).do(opening.drop, str(table)).keys("escape")
    assert "1 marked" in app.do(opening.drop, str(homework.folder / "index.csv")).words


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [HD, (800, 600), (1024, 768)])
def test_every_dialog_fits(homework, work, tmp_path, language, size):
    app = marking(tmp_path, {**work, "x" * 200: "y" * 500}, f"--lang {language}", size)
    step, roster = app.state.get(MarkStep), written(tmp_path / "class.csv", as_csv(CLASS))
    chosen = step._replace(student=[*step.marked.grades][2], stray=step.marked.book.strays[-1])
    app.do(lambda state: state.with_part(chosen)).do(set_step.open_class_list, str(roster))
    app.do(display.open_dialog, HomeworkDialog.UPLOAD).do(opening.drop, str(roster))
    for dialog in HomeworkDialog:
        assert not text_faults(app.do(display.open_dialog, dialog).canvas, app.box), dialog
    app.do(set_step.save).do(display.open_dialog, HomeworkDialog.SET)
    assert not text_faults(app.canvas, app.box)


def test_saving_again_with_a_newcomer_changes_nobodys_puzzle(tmp_path, own_home):
    for name, rows in ("a.csv", CLASS), ("b.csv", [CLASS[0], ["New", "003", "nc"], *CLASS[1:]]):
        roster = written(tmp_path / name, as_csv(rows))
        app = App("-n 4", HD).do(opening.drop, str(roster)).click("Save the folder")
    assert [each.id for each in read_index(own_home / "a-homework")] == ["001", "002", "003"]
    assert "unchanged" in app.words and not (own_home / "b-homework").exists()
    other_class = written(tmp_path / "c.csv", as_csv([CLASS[0], ["Else", "009", "e"]]))
    app.do(opening.drop, str(other_class)).click("Save the folder")
    assert len(read_index(own_home / "c-homework")) == 1


def test_an_answer_that_begins_on_a_blocked_square_is_told_so(mark):
    mark({"work/ab12.txt": "(1)\n(1,3)\n(1,3,5)\n"})
    assert "is blocked" in mark.feedback[3] and "1 student: used a blocked square" in mark.err
