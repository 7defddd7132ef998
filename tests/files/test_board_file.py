from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nqueens_viz import Puzzle, load_board
from nqueens_viz.files.board_file import LARGEST_BOARD_FILE, format_board, parse_board, read_board
from nqueens_viz.files.text_files import decode
from nqueens_viz.language.catalogue import BadInput
from tests.oracle import puzzles

CLEAN = ".Q..\n..*.\n....\n*...\n"
PUZZLE = Puzzle(4, blocked=[(2, 3), (4, 1)], pins=[(1, 2)])


def between_cells(separator):
    return "".join(separator.join(row) + "\n" for row in CLEAN.split())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.lower().replace("*", "x"),
        CLEAN.translate(str.maketrans(".Q*", "．Ｑ＊")),
        *map(between_cells, [" ", ",", ", ", "\t", "，", ";"]),
        *(CLEAN.replace(".", free) for free in "_-0"),
        "4\n" + between_cells(" ").replace(".", "0"),
        "----\n" + CLEAN + "----\n",
        "我的棋盘\n" + CLEAN,
        "4\n" + CLEAN,
        "N = 4\n" + CLEAN + "Total: 1\n",
    ],
)
def test_a_board_as_people_save_it(text, encoding):
    assert parse_board(decode(text.encode(encoding))).puzzle == PUZZLE


def test_lines_that_are_not_rows_are_named():
    notes = parse_board("Week 3\n" + CLEAN + "1\n").notes
    assert [(note.key, dict(note.fields)["line"]) for note in notes] == [
        ("taken.title", 1),
        ("taken.total", 6),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no board"),
        (".Q..\n...\n....\n....", "Line 2 has 3 cells"),
        (".Q..\n..o.\n....\n....", r"Line 2 \(..o.\)"),
        (".o..\n....\n....\n....", r"Line 1 \(.o..\)"),
        (".Q..\n....\n....", "3 rows of 4"),
        ("QQ..\n....\n....\n....", "Line 1 has more than one Q"),
        ("5\n" + CLEAN, "Line 1 gives the size as 5"),
        (f"{CLEAN}\n{CLEAN}", "more than one board"),
        (f"4\n{CLEAN}4\n{CLEAN}0\n", "more than one board"),
        ("4\n1,2\n3,1\n", "list of squares.*--pin R,C"),
        ("(1, 2) (3, 1)", "list of squares"),
        ("3\n5 1 2\n7 0 3\n0 0 4", "--costs FILE"),
        ("0 1 0\n0 0 0\n0 0 0", "A 1 could be"),
        ("010\n000\n000", "A 1 could be"),
        (".Q..\n__*_\n....\n....", r"Line 2 \(__\*_\)"),
        (("." * 17 + "\n") * 17, "from 1 to 16"),
    ],
)
def test_an_ambiguous_board_is_refused_with_its_line(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_board(text)


def test_a_file_past_the_limit_or_not_text_is_refused(tmp_path):
    path = tmp_path / "board.txt"
    for content, cause in (
        (b"." * (LARGEST_BOARD_FILE + 1), "100 kB"),
        (b"PK\3\4\0\0\1\0", "not plain text"),
    ):
        path.write_bytes(content)
        with pytest.raises(BadInput, match=cause):
            read_board(str(path))


@given(puzzles())
def test_a_saved_board_opens_as_the_same_puzzle(puzzle):
    puzzle = Puzzle(puzzle.n, puzzle.blocked - puzzle.pins, puzzle.pins)
    assert parse_board(format_board(puzzle)) == (puzzle, [])


@given(st.binary() | st.text(".Q*xq 4N=,\n\r，").map(str.encode))
def test_any_bytes_give_a_board_or_a_message(data):
    with suppress(BadInput):
        assert 1 <= parse_board(decode(data)).puzzle.n <= 16


def test_the_public_way_to_load_a_board(tmp_path):
    (tmp_path / "board.txt").write_text("Week 3\n" + CLEAN)
    with pytest.warns(UserWarning, match="as a title"):
        puzzle = load_board(tmp_path / "board.txt", tree="permutation")
    assert puzzle == Puzzle(4, PUZZLE.blocked, PUZZLE.pins, "permutation")
    with pytest.raises(ValueError, match="no such file"):
        load_board(tmp_path / "other.txt")
