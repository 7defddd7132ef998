"""The built page through its accessibility tree and its keyboard focus, and the Back button."""

import re

import pytest

from nqueens_viz.features.practice.hand_in import find_codes
from nqueens_viz.features.practice.task_file import task_text
from nqueens_viz.files.built_page import page_with
from tests.features.homework.handed_in import SEARCHES
from tests.features.practice.student import right_answers

pytestmark = pytest.mark.thorough


def press(tab, name):
    """Activate a button as a screen reader does: by its role and name, with no pointer."""
    tab.page.get_by_role("button", name=re.compile(name)).first.dispatch_event("click")
    return tab.drawn()


def board_heard(tab):
    """Return the columns of the queens, from the names of the squares."""
    tree = tab.page.locator("body").aria_snapshot()
    return [int(column) for column in re.findall(r"Row \d, column (\d), queen", tree)]


def backtrack_by_ear(tab):
    """Search 4 queens as a student would, knowing only what the tree says."""
    lifted = 0
    while len(queens := board_heard(tab)) < 4 and "first try." not in tab.sentence:
        row = len(queens)
        safe = [
            column
            for column in range(lifted + 1, 5)
            if all(abs(column - each) not in (0, row - at) for at, each in enumerate(queens))
        ]
        press(tab, f"Row {row + 1}, column {safe[0]}" if safe else "^Backtrack$")
        lifted = 0 if safe else queens[-1]


def test_an_exercise_through_the_accessibility_tree_alone(open_tab):
    with open_tab() as tab:
        press(press(tab, "Try it yourself"), "Place and backtrack")
        backtrack_by_ear(tab)
        assert "12 of 12 right at the first try" in tab.sentence
        tab.check_quiet()


def test_homework_is_handed_in_that_way_from_a_copy_of_the_page(open_tab, built, tmp_path):
    task = task_text("第三周 </script>", {"ab12": SEARCHES[0]}, "one")
    (path := tmp_path / "task.html").write_bytes(page_with(built, task=task))
    with open_tab(path) as tab:
        field = tab.page.get_by_role("dialog", name="Your ID").get_by_role("textbox")
        field.press_sequentially("ab122")
        tab.keys("Backspace Enter")
        backtrack_by_ear(press(tab, "Yes, it is mine"))
        (code,) = find_codes(tab.page.get_by_role("dialog", name="Hand in").inner_text())
        assert code.answers == tuple(right_answers(SEARCHES[0]))
        press(tab, "Copy the code")
        assert [*find_codes(tab.page.evaluate("navigator.clipboard.readText()"))] == [code]
        tab.check_quiet()


def test_a_real_click_or_enter_on_an_element_acts_once(tab):
    tab.go("-n 4").page.get_by_role("button", name="Step", exact=True).click()
    assert tab.drawn().title.endswith("Step 1")
    tab.page.get_by_role("button", name="Step", exact=True).focus()
    assert tab.keys("Enter Enter Shift+Tab Shift+Tab Enter").title.endswith("Step 2")
    assert tab.keys("ArrowRight Enter").title.endswith("Step 3")


def test_back_closes_a_menu_before_it_leaves(open_tab):
    with open_tab() as tab:
        tab.go("-n 5").go("-n 6").keys("d").page.evaluate("history.back()")
        tab.until("!queens.loop.controller.state.screen.dialog")
        assert "N = 6" in tab.title
        tab.keys("d").keys("Escape").keys("o").keys("Escape").page.evaluate("history.back()")
        tab.until("document.title.includes('N = 5')")
