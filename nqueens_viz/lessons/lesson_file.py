"""Reading a lesson from TOML. docs/formats.md describes the format."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from typing import cast

from nqueens_viz.files.fields import Fields, check_version
from nqueens_viz.files.puzzles import check_squares, checked_puzzle
from nqueens_viz.files.text_files import read_text
from nqueens_viz.language.catalogue import LANGUAGES, BadInput, about, message
from nqueens_viz.lessons.lesson import SHIPPED_LESSONS, Lesson, Stop, Translated
from nqueens_viz.lessons.moment import Moment, Search, View, is_side
from nqueens_viz.lessons.names import MODES, ModeName, Pace, Panel, Switch
from nqueens_viz.lessons.panels import SHOWN_AT_FIRST
from nqueens_viz.lessons.target import Solution, Target, position_of
from nqueens_viz.resources import ASSETS
from nqueens_viz.runs.algorithms import ALGORITHMS, USUAL_PAIR
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.search.costs import LARGEST_COST, Costs, random_costs
from nqueens_viz.search.puzzle import GOAL_TESTS, PRUNES, TREES, Puzzle
from nqueens_viz.search.square_tests import SQUARE_TESTS

VERSION = 2
LARGEST_LESSON_FILE = 1_000_000  # bytes
LONGEST_TEXT = 320  # in Latin letters; a Chinese character is as wide as two
SHOWN_IN_VERSION_1 = SHOWN_AT_FIRST | {Switch.UNREACHED, Switch.FUTURE}
STOP_KEYS = (
    "n", "block", "pin", "tree", "goal_test", "algorithm", "mode", "first", "panels", "show",
    "hide", "square_test", "queens", "from", "to", "pace", "caption", "question", "answer",
)  # fmt: skip
KEYS_FROM_VERSION_2 = ("prune", "costs", "random_costs", "maximize", "compare")


@cache
def shipped_lesson(name: str) -> Lesson:
    """Tests check the ranges of ours, so that the menu need not."""
    return parse_lesson((ASSETS / "lessons" / f"{name}.toml").read_text("utf-8"))


def read_lesson(name_or_path: str) -> Lesson:
    if name_or_path in SHIPPED_LESSONS:
        return shipped_lesson(name_or_path)
    with about(name_or_path):
        lesson = parse_lesson(read_text(name_or_path, LARGEST_LESSON_FILE))
        check_ranges(lesson)
    return lesson


def parse_lesson(text: str) -> Lesson:
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput("lesson.syntax", cause=str(error)) from None
    check_version(table, VERSION)
    fields = Fields(table, ("version", "title", "stop"))
    tables = table.get("stop")
    if not (tables and isinstance(tables, list) and all(isinstance(each, dict) for each in tables)):
        raise BadInput("lesson.no_stops")
    stops = []
    for number, each in enumerate(tables, start=1):
        with about(message("lesson.stop", number=number)):
            stops.append(_stop(each, fields.number("version")))
    return Lesson(_translated(fields, "title", required=True), tuple(stops))


def check_ranges(lesson: Lesson) -> None:
    """As far as a head start can tell. The window names what only the count finds out."""
    runs_of: Callable[[Puzzle], RunCache] = lru_cache(2)(lambda puzzle: RunCache())
    for number, stop in enumerate(lesson.stops, start=1):
        with about(message("lesson.stop", number=number)):
            search = stop.moment.search
            timeline = search.timeline(runs_of(search.puzzle), stop.moment.mode)
            first, last = (position_of(each, timeline) for each in (stop.moment.target, stop.last))
            if first is not None and last is not None and last < first:
                raise BadInput("bad.range", first=first, last=last)


def _with_costs(fields: Fields, puzzle: Puzzle) -> Puzzle:
    costs, seed = fields.table.get("costs"), fields.table.get("random_costs")
    maximize = fields.choice("maximize", (True, False), False)
    if costs is not None and seed is not None:
        raise BadInput("bad.two_costs")
    if seed is not None:
        if type(seed) is not int or seed < 0:
            raise fields.wrong("random_costs", "wanted.seed")
        costs = random_costs(puzzle.n, seed)
    if costs is None and maximize:
        raise BadInput("bad.no_costs")
    try:
        return replace(puzzle, costs=cast(Costs | None, costs), maximize=maximize)
    except ValueError:
        raise fields.wrong("costs", "wanted.costs", n=puzzle.n, most=LARGEST_COST) from None


def _pair(fields: Fields) -> tuple[str, str]:
    sides = fields.table.get("compare", list(USUAL_PAIR))
    if not (isinstance(sides, list) and len(sides) == 2 and all(map(is_side, sides))):
        raise fields.wrong("compare", "wanted.pair", allowed=", ".join(ALGORITHMS))
    return sides[0], sides[1]


def _stop(table: dict[str, object], version: int) -> Stop:
    if version == 1 and (newer := [key for key in KEYS_FROM_VERSION_2 if key in table]):
        raise BadInput("lesson.newer_key", key=newer[0])
    fields = Fields(table, STOP_KEYS + KEYS_FROM_VERSION_2)
    puzzle = checked_puzzle(
        fields.number("n"),
        fields.squares("block"),
        fields.squares("pin"),
        fields.choice("tree", TREES, TREES[0]),
        fields.choice("goal_test", GOAL_TESTS, GOAL_TESTS[0]),
    )
    check_squares(puzzle.n, fields.squares("queens"))
    puzzle = _with_costs(
        fields, replace(puzzle, prune=fields.choice("prune", PRUNES, "constraint"))
    )
    shown = SHOWN_IN_VERSION_1 if version == 1 else SHOWN_AT_FIRST
    if "panels" in fields.table:
        shown = shown - set(Panel) | fields.names("panels", tuple(Panel))
    shown = (shown | fields.names("show", tuple(Switch))) - fields.names("hide", tuple(Switch))
    search = Search(
        puzzle,
        algorithm=fields.choice("algorithm", ALGORITHMS, "dfs"),
        pair=_pair(fields),
        first_only=fields.choice("first", (True, False), False),
        queens=frozenset(fields.squares("queens")),
    )
    moment = Moment(
        search,
        View(shown, square_test=fields.choice("square_test", SQUARE_TESTS, "columns")),
        fields.choice("mode", MODES, ModeName.WATCH),
        _target(fields, "from", 0),
    )
    has_question = "question" in fields.table or "answer" in fields.table
    return Stop(
        moment,
        _target(fields, "to", moment.target),
        fields.choice("pace", tuple(Pace), Pace.STEP),
        _translated(fields, "caption", required=True),
        _translated(fields, "question", has_question),
        _translated(fields, "answer", has_question),
    )


def _target(fields: Fields, key: str, default: Target) -> Target:
    value = fields.table.get(key)
    if value is None:
        return default
    if value == "end":
        return "end"
    if isinstance(value, str) and (match := re.fullmatch(r"solution ([1-9][0-9]{0,9})", value)):
        return Solution(int(match[1]))
    if type(value) is int and 0 <= value < 10**18:
        return value
    raise fields.wrong(key, "wanted.target")


def _translated(fields: Fields, key: str, required: bool) -> Translated:
    if key not in fields.table and not required:
        return Translated()
    value = fields.table.get(key)
    texts = {"en": value} if isinstance(value, str) else value
    if not (texts and isinstance(texts, dict) and set(texts) <= set(LANGUAGES)):
        raise fields.wrong(key, "wanted.text")
    for text in texts.values():
        if not (isinstance(text, str) and text.strip()):
            raise fields.wrong(key, "wanted.text")
        if sum(1 + (each >= "\u2e80") for each in text) > LONGEST_TEXT:
            raise BadInput("lesson.too_long", key=key, most=LONGEST_TEXT, chinese=LONGEST_TEXT // 2)
    return Translated(tuple((name, " ".join(text.split())) for name, text in texts.items()))
