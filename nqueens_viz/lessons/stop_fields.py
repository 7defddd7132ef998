"""Reading one slide of a lesson file: its picture, its words, and what its answer reveals."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from nqueens_viz.files.fields import Fields
from nqueens_viz.language.catalogue import LANGUAGES, BadInput, about
from nqueens_viz.lessons.lesson import Look, Stop, Translated
from nqueens_viz.lessons.pointers import POINTER_KEYS, read_pointers
from nqueens_viz.moments.fields import Field, Form, all_fields, held_by, moment_of, puzzle_of
from nqueens_viz.moments.mode_kinds import all_switches, mode_kind
from nqueens_viz.moments.moment import Moment, Search, View, is_side
from nqueens_viz.moments.names import USUAL_TALLIES, ModeName, Pace, Panel, Switch, Tally
from nqueens_viz.moments.panels import SHOWN_AT_FIRST
from nqueens_viz.moments.target import Solution, Target
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.search.costs import LARGEST_COST, Costs, random_costs
from nqueens_viz.search.puzzle import Puzzle

LONGEST_TEXT, LONGEST_BODY = 320, 640  # in Latin letters; a Chinese character is as wide as two
MOST_LINES, MOST_BODY_LINES = 3, 8
ROOMIER = {"text": (LONGEST_BODY, MOST_BODY_LINES), "notes": (4000, 40)}
SHOWN_IN_VERSION_1 = SHOWN_AT_FIRST | {Switch.UNREACHED, Switch.FUTURE}
KEYS_BY_VERSION = {
    1: (
        "n", "block", "pin", "tree", "goal_test", "algorithm", "mode", "first", "panels", "show",
        "hide", "square_test", "queens", "from", "to", "pace", "caption", "question", "answer",
    ),
    2: ("prune", "costs", "random_costs", "maximize", "compare"),
    3: (
        "text", "point", "sentence", "counters", "legend", "reveal", "ask_every_test",
        "all_solutions", "order",
    ),
    4: ("notes", "method", "start", "seed", "sideways", "max_moves"),
}  # fmt: skip
KEYS = tuple(key for keys in KEYS_BY_VERSION.values() for key in keys)
WORD_KEYS = ("caption", "question", "answer", "text")
BEHIND_TEXT = Moment(Search(Puzzle(4)))


def read_stop(table: Mapping[str, object], version: int) -> Stop:
    for needed, keys in KEYS_BY_VERSION.items():
        if needed > version and (newer := [key for key in keys if key in table]):
            raise BadInput("lesson.newer_key", key=newer[0], version=needed)
    fields = Fields(table, KEYS)
    has_question = any(key in table for key in ("question", "answer", "reveal"))
    has_picture = version < 3 or not set(table) <= {*WORD_KEYS, "notes"}
    moment = read_moment(fields, version) if has_picture else BEHIND_TEXT
    return Stop(
        moment,
        _target(fields, "to", moment.target),
        fields.choice("pace", tuple(Pace), Pace.STEP),
        translated(fields, "caption", version),
        translated(fields, "question", version) if has_question else Translated(),
        translated(fields, "answer", version) if has_question else Translated(),
        translated(fields, "text", version) if "text" in table else Translated(),
        _look(fields, moment, version),
        has_picture,
        _reveal(fields, version) if "reveal" in table else None,
        translated(fields, "notes", version) if "notes" in table else Translated(),
    )


def _reveal(fields: Fields, version: int) -> Stop:
    """Return the slide shown with the answer.
    It is the same slide from the end of its range, with the keys of `reveal` overriding its own.
    """
    changes = fields.inner(
        "reveal", set(KEYS) - {"caption", "question", "answer", "reveal", "pace", "notes"}
    )
    kept = {key: value for key, value in fields.table.items() if key not in ("reveal", "to")}
    kept["from"] = fields.table.get("to", fields.table.get("from", 0))
    with about("reveal"):
        stop = read_stop({**kept, **changes.table}, version)
    is_one_step = isinstance(stop.last, int) and stop.last - 1 == stop.moment.target
    return replace(stop, pace=Pace.STEP if is_one_step else Pace.PLAY)


def _look(fields: Fields, moment: Moment, version: int) -> Look:
    if version < 3:
        is_untouched = _target(fields, "to", moment.target) == moment.target == 0
        has_sentence = not mode_kind(moment.mode).plays or not is_untouched
        has_counters = has_sentence and moment.mode is ModeName.WATCH
        return Look(sentence=has_sentence, counters=USUAL_TALLIES if has_counters else ())
    point, counters = fields.inner("point", POINTER_KEYS), fields.names("counters", tuple(Tally))
    with about("point"):
        pointers = read_pointers(point, moment)
    return Look(
        pointers,
        fields.choice("sentence", (True, False), False),
        tuple(each for each in Tally if each in counters),
        fields.choice("legend", (True, False), True),
    )


def _with_costs(fields: Fields, puzzle: Puzzle) -> Puzzle:
    costs, seed = fields.table.get("costs"), fields.table.get("random_costs")

    if costs is not None and seed is not None:
        raise BadInput("bad.two_costs")
    if seed is not None:
        if type(seed) is not int or seed < 0:
            raise fields.wrong("random_costs", "wanted.seed")
        costs = random_costs(puzzle.n, seed)
    if costs is None and puzzle.maximize:
        raise BadInput("bad.no_costs")
    try:
        return replace(puzzle, costs=cast(Costs | None, costs))
    except ValueError:
        raise fields.wrong("costs", "wanted.costs", n=puzzle.n, most=LARGEST_COST) from None


def _pair(fields: Fields, key: str) -> tuple[str, str]:
    sides = fields.table[key]
    if not (isinstance(sides, list) and len(sides) == 2 and all(map(is_side, sides))):
        raise fields.wrong(key, "wanted.pair", allowed=", ".join(ALGORITHMS))
    return sides[0], sides[1]


def _value(fields: Fields, field: Field) -> object:
    if field.key not in fields.table:
        return field.default
    if field.form is Form.SQUARES:
        return frozenset(fields.squares(field.key))
    if field.form is Form.SIDES:
        return _pair(fields, field.key)
    if field.form is Form.COLUMNS:
        return fields.numbers(field.key)
    if field.form in (Form.NUMBER, Form.SEED):
        if fields.number(field.key) < 0:
            raise fields.wrong(field.key, "wanted.seed")
        return fields.number(field.key)
    if field.form is Form.TARGET:
        return _target(fields, field.key, field.default)
    return fields.choice(field.key, field.among or (True, False), field.default)


def read_moment(fields: Fields, version: int = max(KEYS_BY_VERSION)) -> Moment:
    n = fields.number("n")
    values = {field: _value(fields, field) for field in all_fields() if field.key}
    shown = SHOWN_IN_VERSION_1 if version == 1 else SHOWN_AT_FIRST
    if "panels" in fields.table:
        shown = shown - set(Panel) | fields.names("panels", tuple(Panel))
    shown = (shown | fields.names("show", all_switches())) - fields.names("hide", all_switches())
    _, puzzle_n = mode_kind(held_by(Moment, values)["mode"]).sizes(n, values)
    puzzle = puzzle_of(puzzle_n or n, values)
    return moment_of(_with_costs(fields, puzzle), View(shown), values, n)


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


def translated(fields: Fields, key: str, version: int) -> Translated:
    value = fields.table.get(key)
    texts = {"en": value} if isinstance(value, str) else value
    if not (texts and isinstance(texts, dict) and set(texts) <= set(LANGUAGES)):
        raise fields.wrong(key, "wanted.text")
    most, rows = ROOMIER.get(key, (LONGEST_TEXT, MOST_LINES))
    tidied = []
    for language, text in texts.items():
        if not (isinstance(text, str) and text.strip()):
            raise fields.wrong(key, "wanted.text")
        if sum(1 + (each >= "\u2e80") for each in text) > most:
            raise BadInput("lesson.too_long", key=key, most=most, chinese=most // 2)
        text = unicodedata.normalize("NFC", text)  # an accent typed after its letter joins it
        lines = [line for line in text.splitlines() if line.strip()] if version >= 3 else [text]
        if len(lines) > rows:
            raise BadInput("lesson.too_tall", key=key, most=rows)
        tidied.append((language, "\n".join(" ".join(line.split()) for line in lines)))
    return Translated(tuple(tidied))
