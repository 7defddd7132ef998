"""Right output with a joined prompt, a second size or a starting board is never marked wrong."""

import pytest

from nqueens_viz.features.check.answers.marking import Expected, mark
from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.reading import Reading
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.solutions import all_solutions
from nqueens_viz.search.puzzle import Puzzle


def grid(queen, free, gap):
    def written(board):
        columns = range(1, len(board) + 1)
        rows = (gap.join(queen if c == each else free for c in columns) for each in board)
        return "\n".join(rows) + "\n"

    return written


def squares(board):
    return [(row, column) for row, column in enumerate(board, start=1) if column]


def chess(board):
    return " ".join(f"{chr(96 + column)}{len(board) + 1 - row}" for row, column in squares(board))


FORMS = {
    "bits": grid("1", "0", " "),
    "packed bits": grid("1", "0", ""),
    "dots": grid("Q", ".", " "),
    "packed dots": grid("Q", ".", ""),
    "dashes": grid("X", "-", " "),
    "vector": lambda board: " ".join(map(str, board)),
    "from zero": lambda board: str([column - 1 for column in board]),
    "labelled": lambda board: f"Queens at: {list(board)}",
    "digits": lambda board: "".join(map(str, board)),
    "pairs": lambda board: " ".join(map(str, squares(board))),
    "a pair a line": lambda board: "".join(f"{each}\n" for each in squares(board)),
    "chess": chess,
}
every_form = pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
SIX, ILLEGAL = (2, 4, 6, 1, 3, 5), (2, 4, 6, 1, 5, 3)
STARTS = [(0,) * 6, (2, 0, 0, 0, 0, 0), (0, 0, 6, 0, 0, 0), (2, 4, 6, 1, 0, 0)]


def listed(form, n, most=None):
    return "".join(form(each) + "\n" for each in list(all_solutions(Puzzle(n)))[:most])


def result(text, n, expected=Expected.ALL):
    try:
        report = mark(Puzzle(n), Reading(tidied(text), n), expected)
    except BadInput:
        return "none"
    return "right" if report.is_perfect else "wrong"


@every_form
@pytest.mark.parametrize("prompt", ["how many queens", "N=", "Hello\nsize (4-9)", "皇后个数", "n"])
def test_a_prompt_may_run_into_the_first_line(form, prompt):
    assert result(prompt + listed(form, 5), 5) == "right"
    assert result(prompt + form(SIX), 6, Expected.ONE) == "right"
    assert result(f"{prompt}{form(ILLEGAL)}\n{listed(form, 6)}", 6) != "right"


@every_form
@pytest.mark.parametrize("prompt", ["size from 4 to 10", "Type the size."])
def test_a_prompt_that_ends_like_a_cell_is_not_marked_wrong(form, prompt):
    assert result(prompt + listed(form, 4), 4) != "wrong"


@every_form
@pytest.mark.parametrize("sizes", [(4, 8), (6, 5), (4, 5, 6)])
def test_only_the_size_asked_for_is_marked(form, sizes):
    totals = {4: 2, 5: 10, 6: 4, 8: 92}
    every = "".join(f"Board of {n}\n{listed(form, n)}Total: {totals[n]}\n" for n in sizes)
    firsts = "".join(f"N = {n}\n{listed(form, n, 1)}" for n in sizes)
    for n in sizes:
        assert result(every, n) == "right"
        assert result(firsts, n, Expected.ONE) == "right"
        assert result(firsts, n) == "wrong"


@every_form
def test_a_second_size_hides_no_mistake(form):
    text = f"N = 4\n{listed(form, 4)}N = 6\n{listed(form, 6)}{form(ILLEGAL)}\n"
    assert (result(text, 4), result(text, 6)) == ("none", "wrong")
    assert result(f"{listed(form, 4)}\n{listed(form, 6)}Total: 5", 6) != "right"


@every_form
def test_a_size_with_no_solution_may_come_first(form):
    text = f"N = 3\nNo solution\nN = 4\n{listed(form, 4)}"
    assert result(text, 4) == "right"
    assert result(text, 3) != "wrong"


@every_form
@pytest.mark.parametrize("start", STARTS)
def test_a_starting_board_is_no_answer(form, start):
    assert result(f"Start:\n{form(start)}\nAnswer:\n{form(SIX)}", 6, Expected.ONE) == "right"
    assert result(f"{form(start)}\n{listed(form, 6)}", 6) == "right"
    for wrong in ("", form(start), form(ILLEGAL)):
        assert result(f"Start:\n{form(start)}\nAnswer:\n{wrong}", 6, Expected.ONE) != "right"


@every_form
def test_an_illegal_first_board_is_never_right(form):
    assert result(f"{form(ILLEGAL)}\n{form(SIX)}", 6, Expected.ONE) == "wrong"
    assert result(f"Initial board:\n{form(ILLEGAL)}\n{form(SIX)}", 6, Expected.ONE) == "none"


def test_an_array_of_zeros_is_a_start_only_if_it_is_called_one():
    assert result("Start: [0, 0, 0, 0]\n[1, 3, 0, 2]\n[2, 0, 3, 1]", 4) == "right"
    assert result("[0, 0, 0, 0]\n[1, 3, 0, 2]\n[2, 0, 3, 1]", 4) == "none"
