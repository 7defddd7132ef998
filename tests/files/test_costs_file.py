from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nqueens_viz.files.board_file import format_costs, parse_costs
from nqueens_viz.files.text_files import decode
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.search.puzzle import Puzzle

COSTS = ((9, 0, 1, 25), (7, 7, 3, 6), (6, 2, 4, 99_999), (1, 2, 3, 4))
CLEAN = "9 0 1 25\n7 7 3 6\n6 2 4 99999\n1 2 3 4\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize(
    "text",
    [
        *(CLEAN.replace(" ", each) for each in (" ", "   ", ",", ", ", ";", "\t", "，", '","')),
        CLEAN.replace("\n", ",\r\n\r\n"),
        "第 3 周的代价\n" + CLEAN,
        "Week 3\n4\n" + CLEAN,
        "a,b,c,d\n" + CLEAN,
        "4;;;\n" + CLEAN.replace(" ", ",00;"),
        CLEAN.replace(" ", ".0 "),
        "\n".join(" ".join(f"{cost:.18e}" for cost in row) for row in COSTS),
        "[" + ",\n".join(str(list(row)) for row in COSTS) + "]",
        format_costs(COSTS),
    ],
)
def test_costs_as_people_save_them(text, encoding):
    assert parse_costs(decode(text.encode(encoding))).costs == COSTS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("25", "2.5"), "Line 1 has the fraction 2.5"),
        (CLEAN.replace("25", "1/2"), "Line 1 has the fraction 1/2"),
        (CLEAN.replace(" ", ";").replace("25", "2,5"), "Line 1 has the fraction 2,5"),
        (CLEAN.replace(" ", "\t").replace("99999", "99,999"), "Line 3 has 99,999, which could be"),
        ("Title\n" + CLEAN.replace("7 7", "7 -7"), "Line 3 has the negative number -7"),
        (CLEAN.replace("7 7", "7"), "Line 2 has 3 numbers, but each row needs 4"),
        (CLEAN.replace("9 0 ", "9 "), "Line 1 has 3 numbers"),
        (CLEAN.replace("9 0", "9 O"), 'Line 1 has "O"'),
        (CLEAN.replace("99999", "100000"), "Line 3 has 100000"),
        (CLEAN + "1 1 1 1\n", "5 rows of 4"),
        ("5\n" + CLEAN, "Line 1 gives the size as 5"),
        ("hello", "no costs"),
    ],
)
def test_a_bad_row_is_named_with_its_line(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_costs(text)


@given(st.text("0129 ,;.-/e\t\n", max_size=30))
def test_any_text_gives_costs_or_a_message(text):
    with suppress(BadInput):
        costs = parse_costs(text).costs
        assert Puzzle(len(costs), costs=costs).costs == costs
