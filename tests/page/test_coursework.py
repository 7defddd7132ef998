"""A task from the page to the gradebook, and the record in the browser."""

import csv
import io

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.frontends.web.building.html import page_html
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.specs.view_spec import Search
from tests.features.homework.handed_in import Homework

SEARCHES = [Search(Puzzle(4), first_only=True), Search(Puzzle(5), first_only=True)]
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def homework(tmp_path_factory):
    return Homework(tmp_path_factory.mktemp("class") / "hw", {"007": "Ann", "ab12": "Bo"}, SEARCHES)


@pytest.fixture(scope="module")
def with_task(built, homework):
    path = homework.folder.with_name("week.html")
    path.write_text(page_html(ignore_progress, [], homework.task.text), "utf-8")
    return path


def reload(tab):
    tab.page.reload()
    return tab.until("globalThis.queens")


def test_a_task_survives_a_reload_and_its_code_is_marked(open_tab, with_task, homework, run):
    with open_tab(with_task) as tab:
        tab.shows("Week 3").keys("0 0 7 Enter Enter").shows("For 007").keys("1 2 3 Backspace")
        reload(tab).shows("For 007").shows("The queen was lifted from row 2, column 3.")
        tab.keys("4 2 Backspace Backspace Backspace 2 4 1 3").shows("11 of 12 right")
        code = tab.click("Copy the code").page.evaluate("navigator.clipboard.readText()")
        assert tab.download("Save as a file") == ("hand-in.txt", f"{code}\n".encode())
        tab.check_quiet()
    work = homework.folder.with_name("work.txt")
    work.write_text(code)
    rows = csv.DictReader(io.StringIO(run("mark", homework.folder, work)[1]))
    assert [(row["score"], row["status"]) for row in rows] == [("91", "marked"), ("", "missing")]


def test_a_phone_takes_an_id_with_letters(open_tab, with_task):
    with open_tab(with_task, **PHONE) as tab:
        tab.page.once("dialog", lambda prompt: prompt.accept("AB12"))
        _, y = tab.shows("Week 3").where("Start")
        tab.page.touchscreen.tap(100, y)
        tab.shows("AB12")
        tab.tap("Start").tap("Yes, it is mine").shows("Where does the next queen go").check_quiet()


def test_two_tabs_add_to_one_record_and_a_task_can_be_opened(open_tab, homework):
    with open_tab() as tab:
        tab.keys("p").click("1. Place and backtrack").keys("1 3")
        first, tab.page = tab.page, tab.context.new_page()
        tab.page.goto(tab.address)
        tab.until("globalThis.queens").keys("p").shows("Go on").click("6. The queue")
        tab.keys(" ".join("n" * 40)).shows("right at the first try").page.close()
        tab.page = first
        tab.keys("Backspace 4 2 Backspace Backspace Backspace 2 4 1 3").shows("12 of 12")
        assert " 0/" in reload(tab).click("Exercises").shows("12/12").words
        with tab.page.expect_file_chooser() as chooser:
            tab.click("Open a task")
        chooser.value.set_files(homework.folder / "task.toml")
        tab.shows("Week 3").keys("a b 1 2 Enter Enter").shows("For ab12").check_quiet()


def test_two_tabs_show_one_attempt_and_a_double_click_is_one_answer(open_tab, with_task):
    with open_tab(with_task) as tab:
        tab.shows("Week 3").keys("0 0 7 Enter Enter").shows("For 007").keys("1 3")
        first, tab.page = tab.page, tab.context.new_page()
        tab.page.goto(tab.address)
        tab.until("globalThis.queens").shows("Type your student ID").keys("0 0 7 Enter Enter")
        tab.page.mouse.dblclick(*tab.shows("row 3").where("Backtrack"))
        tab.keys("4 2 Backspace Backspace Backspace 2 4 1 3").shows("12 of 12 right")
        code = tab.keys("Control+c").page.evaluate("navigator.clipboard.readText()")
        tab.page = first
        first.bring_to_front()
        assert code in tab.shows("12 of 12 right").click("Hand in").words.replace(" ", "")
        assert code.startswith("NQ1-")
        tab.check_quiet()
