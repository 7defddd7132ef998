import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.features.lessons.lesson_file import check_ranges, parse_lesson, read_lesson
from nqueens_viz.features.lessons.slide_fields import KEYS_BY_VERSION
from nqueens_viz.features.practice.options import Rules
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.search.costs import random_costs
from nqueens_viz.specs.slide import Pointers, SlideOptions
from nqueens_viz.specs.view_spec import Search, Solution, View, ViewSpec
from tests.oracle import DATA

SAMPLE = (DATA / "lesson-version-1.toml").read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_version_1_opens_whole(tmp_path, encoding):
    (tmp_path / "week.toml").write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    first, second = read_lesson(str(tmp_path / "week.toml")).slides
    puzzle = Puzzle(5, [(1, 1)], [(3, 3)], "permutation", "generate")
    shown = frozenset({"board", "square", "book-numbers", "unreached", "future"})
    assert first.spec == ViewSpec(
        Search(puzzle, "bfs", first_only=True), View(shown, square_test="flags"), "watch", 2
    )
    assert (first.last, first.pace) == (Solution(1), "move")
    assert [each.text("zh") for each in (first.caption, first.answer)] == [
        "注意队列。",
        "The head.",
    ]
    assert (second.spec.search.queens, second.last) == ({(1, 1), (2, 2)}, "end")
    assert all(f"\n{key}" in SAMPLE for key in KEYS_BY_VERSION[1])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 5\nnew = 1", "version 5"),
        ("n = 4", "n = 4\nprune = 'none'", "Slide 2: prune needs version = 2"),
        ("version = 1\n", "", "version is missing"),
        ("n = 4", "n = ", "line 27"),
        ("n = 4", "n = 40", "Slide 2: N is 40"),
        pytest.param("n = 4", "n = 0x" + "f" * 5000, "Slide 2: n is ...", id="long"),
        pytest.param(
            "n = 4", "n" + ".a" * 3000 + " = 1", "Slide 2: n is|not valid TOML", id="deep"
        ),
        ("n = 4", "n = true", "Slide 2: n is True"),
        ('pace = "move"', 'pase = "move"', 'Slide 1: "pase" is not a known key. Try: pace'),
        ('"square"]', '"sqare"]', "Slide 1: panels is"),
        ("[[3, 3]]", "[3, 3]", "Slide 1: pin is"),
        ("[2, 2]]", "[2, 9]]", "Slide 2: Row 2, column 9"),
        ('answer = "The head."', "", "Slide 1: answer is missing"),
        ('from = "end"', "from = 500", "Slide 2: There is no step 500"),
        ("solution 1", "solution 9", "Slide 1: There is no solution number 9"),
        ('to = "solution 1"', "to = 1", "Slide 1: The range runs backwards"),
        ("These attack.", "word " * 80, "Slide 2: caption would not fit"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        check_ranges(parse_lesson(SAMPLE.replace(old, new)))


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.thorough
def test_any_damage_gives_a_lesson_or_a_message(version):
    sample = (DATA / f"lesson-version-{version}.toml").read_text("utf-8")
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
        lines = sample.splitlines()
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
    first, second = read_lesson(str(DATA / "lesson-version-2.toml")).slides
    puzzle = Puzzle(2, prune="forward", costs=[[1, 2], [3, 4]], maximize=True)
    assert first.spec == ViewSpec(Search(puzzle, "best"))
    assert second.spec.search == Search(
        Puzzle(5, costs=random_costs(5, 2)), pair=("dfs:none", "best")
    )
    assert all(f"\n{key} = " in VERSION_2 for key in KEYS_BY_VERSION[2])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[3, 4]", "[3, 4.5]", "Slide 1: costs is"),
        ("[3, 4]", "[3, true]", "Slide 1: costs is"),
        ("costs = [[1, 2], [3, 4]]", "", "Slide 1: There is nothing to maximize"),
        ("random_costs = 2", "random_costs = -2", "Slide 2: random_costs is"),
        ("random_costs = 2", "random_costs = 2\ncosts = []", "one way only"),
        ('"dfs:none"', '"dfs:all"', "Slide 2: compare is"),
    ],
)
def test_a_mistake_in_version_2_is_named(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        parse_lesson(VERSION_2.replace(old, new))


VERSION_3 = (DATA / "lesson-version-3.toml").read_text("utf-8")


def test_version_3_opens_whole():
    words, picture, practice = read_lesson(str(DATA / "lesson-version-3.toml")).slides
    assert (words.caption.text("en"), words.has_picture) == ("Bounds\nĉ(x) ≤ ⌊n / 2⌋", False)
    assert words.text.text("zh") == "One point\nAnother"
    pointers = Pointers(
        True, False, ((1, 2),), (2,), (3,), (((1, 1), (3, 3)),), (2,), "sum", ((1, 3),)
    )
    assert picture.options == SlideOptions(pointers, True, ("steps", "tests"), False)
    reveal = picture.reveal
    assert (reveal.spec.target, reveal.last, reveal.pace) == (3, 9, "play")
    assert reveal.options == replace(picture.options, pointers=Pointers(stack=True))
    assert practice.spec.get(Rules) == Rules(every_test=True, all_solutions=True)
    unused = [key for key in KEYS_BY_VERSION[3] if not re.search(f"\n{key}[ .]", VERSION_3)]
    assert unused == ["order"] and practice.spec.search.puzzle.order == "left"  # its default


def test_before_version_3_a_line_break_is_a_space():
    slide = parse_lesson(SAMPLE.replace("These attack.", r"These\nattack.")).slides[1]
    assert slide.caption.text("en") == "These attack."


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 3", "version = 2", "Slide 1: text needs version = 3"),
        ("n = 5", "", "Slide 3: n is missing"),
        ("point.row = [2]", "point.row = [5]", "Slide 2: point: row is"),
        ("point.row", "point.rows", 'Slide 2: point: "rows" is not a known key. Try: row'),
        ("[3, 3]]]", "[3, 4]]]", "Slide 2: point: diagonal is"),
        ("[[1, 3]]", "[1, 3]", "Slide 2: point: node is"),
        ('"board", "frontier"', '"tree"', "vector needs the board"),
        ('"board", "frontier"', '"board"', "node needs the tree"),
        ('"board", "frontier"', '"board", "tree"', "stands beside the board"),
        ("reveal.to = 9", "reveal.to = 2", "Slide 2: The range runs backwards"),
        ("reveal.to = 9", "reveal.to = -1", "Slide 2: reveal: to is"),
        ('question = "What next?"', "", "Slide 2: question is missing"),
        ('"Look."', r'"a\nb\nc\nd"', "Keep to 3 lines"),
    ],
)
def test_a_mistake_in_version_3_is_named(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        check_ranges(parse_lesson(VERSION_3.replace(old, new)))
