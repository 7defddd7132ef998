import random
from contextlib import suppress

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.lessons.lesson_file import (
    KEYS_FROM_VERSION_2,
    STOP_KEYS,
    check_ranges,
    parse_lesson,
    read_lesson,
)
from nqueens_viz.lessons.moment import Moment, Search, View
from nqueens_viz.lessons.target import Solution
from nqueens_viz.search.costs import random_costs
from tests.oracle import DATA

SAMPLE = (DATA / "lesson-version-1.toml").read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_version_1_opens_whole(tmp_path, encoding):
    (tmp_path / "week.toml").write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    first, second = read_lesson(str(tmp_path / "week.toml")).stops
    puzzle = Puzzle(5, [(1, 1)], [(3, 3)], "permutation", "generate")
    shown = frozenset({"board", "square", "book-numbers", "unreached", "future"})
    assert first.moment == Moment(
        Search(puzzle, "bfs", first_only=True), View(shown, square_test="flags"), "watch", 2
    )
    assert (first.last, first.pace) == (Solution(1), "move")
    assert [each.text("zh") for each in (first.caption, first.answer)] == [
        "注意队列。",
        "The head.",
    ]
    assert (second.moment.search.queens, second.last) == ({(1, 1), (2, 2)}, "end")
    assert all(f"\n{key}" in SAMPLE for key in STOP_KEYS)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 3\nnew = 1", "version 3"),
        ("n = 4", "n = 4\nprune = 'none'", "Stop 2: prune needs version = 2"),
        ("version = 1\n", "", "version is missing"),
        ("n = 4", "n = ", "line 27"),
        ("n = 4", "n = 40", "Stop 2: N is 40"),
        ("n = 4", "n = true", "Stop 2: n is True"),
        ('pace = "move"', 'pase = "move"', 'Stop 1: "pase" is not a known key. Try: pace'),
        ('"square"]', '"sqare"]', "Stop 1: panels is"),
        ("[[3, 3]]", "[3, 3]", "Stop 1: pin is"),
        ("[2, 2]]", "[2, 9]]", "Stop 2: Row 2, column 9"),
        ('answer = "The head."', "", "Stop 1: answer is missing"),
        ('from = "end"', "from = 500", "Stop 2: There is no step 500"),
        ("solution 1", "solution 9", "Stop 1: There is no solution number 9"),
        ('to = "solution 1"', "to = 1", "Stop 1: The range runs backwards"),
        ("These attack.", "word " * 80, "Stop 2: caption would not fit"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        check_ranges(parse_lesson(SAMPLE.replace(old, new)))


def test_any_damage_gives_a_lesson_or_a_message():
    chance, opened = random.Random(1), 0
    values = [
        "0",
        "-1",
        "3",
        "1.5",
        "true",
        '""',
        '"end"',
        "[]",
        "[[]]",
        "[[1, 2]]",
        "{}",
        "{en = 1}",
        "[{}]",
        "1979-05-27",
        "9" * 5000,
    ]
    for _ in range(1500):
        lines = SAMPLE.splitlines()
        index = chance.randrange(len(lines))
        key = lines[index].partition("=")[0]
        lines[index] = chance.choice(
            [f"{key}= {chance.choice(values)}", "", chance.choice(lines), key]
        )
        with suppress(BadInput):
            check_ranges(parse_lesson("\n".join(lines)))
            opened += 1
    assert 0 < opened < 1500


VERSION_2 = (DATA / "lesson-version-2.toml").read_text("utf-8")


def test_version_2_opens_whole():
    first, second = read_lesson(str(DATA / "lesson-version-2.toml")).stops
    puzzle = Puzzle(2, prune="forward", costs=[[1, 2], [3, 4]], maximize=True)
    assert first.moment == Moment(Search(puzzle, "best"))
    assert second.moment.search == Search(
        Puzzle(5, costs=random_costs(5, 2)), pair=("dfs:none", "best")
    )
    assert all(f"\n{key} = " in VERSION_2 for key in KEYS_FROM_VERSION_2)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[3, 4]", "[3, 4.5]", "Stop 1: costs is"),
        ("[3, 4]", "[3, true]", "Stop 1: costs is"),
        ("costs = [[1, 2], [3, 4]]", "", "Stop 1: There is nothing to maximize"),
        ("random_costs = 2", "random_costs = -2", "Stop 2: random_costs is"),
        ("random_costs = 2", "random_costs = 2\ncosts = []", "one way only"),
        ('"dfs:none"', '"dfs:all"', "Stop 2: compare is"),
    ],
)
def test_a_mistake_in_version_2_is_named(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        parse_lesson(VERSION_2.replace(old, new))
