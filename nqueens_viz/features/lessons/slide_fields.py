"""One slide of a lesson file: reading it, and writing what is on screen as one."""

import json
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, cast

from nqueens_viz.files.fields import Fields
from nqueens_viz.files.puzzles import check_squares
from nqueens_viz.language.catalogue import LANGUAGES, BadInput, about
from nqueens_viz.search.costs import Costs, seed_of
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.fields import Field, FieldForm, all_fields, read_spec, read_target
from nqueens_viz.specs.mode_kinds import all_switches, mode_kind, panels_of
from nqueens_viz.specs.names import (
    SHOWN_AT_FIRST,
    USUAL_TALLIES,
    ModeName,
    Pace,
    Panel,
    Switch,
    Tally,
)
from nqueens_viz.specs.slide import Pointers, Slide, SlideOptions, Translated
from nqueens_viz.specs.view_spec import Parts, Search, ViewSpec

NUMBERS = ("sum", "difference", "index")


POINTER_KEYS = tuple(each.name for each in fields(Pointers))


def read_pointers(point: Fields, spec: ViewSpec) -> Pointers:
    n = spec.search.puzzle.n

    def is_on_board(value: object) -> bool:
        return isinstance(value, list) and all(type(at) is int and 1 <= at <= n for at in value)

    def indices(key: str) -> tuple[int, ...]:
        value = point.table.get(key, [])
        if not (isinstance(value, list) and is_on_board(value)):
            raise point.wrong(key, "wanted.indices", n=n)
        return tuple(value)

    nodes, ends = point.table.get("node", []), point.table.get("diagonal", [])
    if not (isinstance(nodes, list) and all(is_on_board(e) and len(e) <= n for e in nodes)):
        raise point.wrong("node", "wanted.nodes", n=n)
    if not (isinstance(ends, list) and all(_is_diagonal(each, n) for each in ends)):
        raise point.wrong("diagonal", "wanted.diagonals")
    check_squares(n, point.squares("square"))
    pointers = Pointers(
        point.choice("vector", (True, False), False),
        point.choice("stack", (True, False), False),
        tuple(point.squares("square")),
        indices("row"),
        indices("column"),
        tuple((tuple(one), tuple(other)) for one, other in ends),
        indices("attacks"),
        point.choice("numbers", NUMBERS, ""),
        tuple(map(tuple, nodes)),
    )
    _check_in_sight(pointers, spec)
    return pointers


def _is_diagonal(ends: object, n: int) -> bool:
    match ends:
        case [[int(row), int(column)], [int(other_row), int(other_column)]]:
            is_on_board = all(1 <= each <= n for each in (row, column, other_row, other_column))
            return is_on_board and abs(row - other_row) == abs(column - other_column) > 0
    return False


def _check_in_sight(pointers: Pointers, spec: ViewSpec) -> None:
    """Raise BadInput if a pointer has no panel or space, since it would silently vanish."""
    panels = {each for each in panels_of(spec.mode) if each in spec.view.shown}
    if not mode_kind(spec.mode).shows_search:
        panels = {Panel.BOARD}
    if not mode_kind(spec.mode).has_tree:  # such a mode draws its own marks on its board
        panels = set()
    for key in POINTER_KEYS:
        if not getattr(pointers, key):
            continue
        if key == "node":
            if not panels & {Panel.TREE, Panel.FRONTIER}:
                raise BadInput("lesson.needs_tree")
        elif Panel.BOARD not in panels:
            raise BadInput("lesson.needs_board", key=key)
    if pointers.has_aside and (
        panels - {Panel.BOARD, Panel.FRONTIER} or (pointers.vector and pointers.stack)
    ):
        raise BadInput("lesson.needs_room")


LONGEST_TEXT, LONGEST_BODY = 320, 640  # in Latin letters; a Chinese character is as wide as two
MOST_LINES, MOST_BODY_LINES = 3, 8
LONGER_FIELDS = {"text": (LONGEST_BODY, MOST_BODY_LINES), "notes": (4000, 40)}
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
BEHIND_TEXT = ViewSpec(Search(Puzzle(4)))


def read_slide(table: Mapping[str, object], version: int) -> Slide:
    for needed, keys in KEYS_BY_VERSION.items():
        if needed > version and (newer := [key for key in keys if key in table]):
            raise BadInput("lesson.newer_key", key=newer[0], version=needed)
    fields = Fields(table, KEYS)
    has_question = any(key in table for key in ("question", "answer", "reveal"))
    has_picture = version < 3 or not set(table) <= {*WORD_KEYS, "notes"}
    shown = SHOWN_IN_VERSION_1 if version == 1 else SHOWN_AT_FIRST
    spec = read_spec(fields, shown) if has_picture else BEHIND_TEXT
    return Slide(
        spec,
        read_target(fields, "to", spec.target),
        fields.choice("pace", tuple(Pace), Pace.STEP),
        translated(fields, "caption", version),
        translated(fields, "question", version) if has_question else Translated(),
        translated(fields, "answer", version) if has_question else Translated(),
        translated(fields, "text", version) if "text" in table else Translated(),
        _slide_options(fields, spec, version),
        has_picture,
        _reveal(fields, version) if "reveal" in table else None,
        translated(fields, "notes", version) if "notes" in table else Translated(),
    )


def _reveal(fields: Fields, version: int) -> Slide:
    """Return the slide shown with the answer.
    It is the same slide from the end of its range, with the keys of `reveal` overriding its own.
    """
    changes = fields.inner(
        "reveal", set(KEYS) - {"caption", "question", "answer", "reveal", "pace", "notes"}
    )
    kept = {key: value for key, value in fields.table.items() if key not in ("reveal", "to")}
    kept["from"] = fields.table.get("to", fields.table.get("from", 0))
    with about("reveal"):
        slide = read_slide({**kept, **changes.table}, version)
    is_one_step = isinstance(slide.last, int) and slide.last - 1 == slide.spec.target
    return replace(slide, pace=Pace.STEP if is_one_step else Pace.PLAY)


def _slide_options(fields: Fields, spec: ViewSpec, version: int) -> SlideOptions:
    if version < 3:
        is_untouched = read_target(fields, "to", spec.target) == spec.target == 0
        has_sentence = not mode_kind(spec.mode).plays or not is_untouched
        has_counters = has_sentence and spec.mode is ModeName.WATCH
        return SlideOptions(sentence=has_sentence, counters=USUAL_TALLIES if has_counters else ())
    point, counters = fields.inner("point", POINTER_KEYS), fields.names("counters", tuple(Tally))
    with about("point"):
        pointers = read_pointers(point, spec)
    return SlideOptions(
        pointers,
        fields.choice("sentence", (True, False), False),
        tuple(each for each in Tally if each in counters),
        fields.choice("legend", (True, False), True),
    )


def translated(fields: Fields, key: str, version: int) -> Translated:
    value = fields.table.get(key)
    texts = {"en": value} if isinstance(value, str) else value
    if not (texts and isinstance(texts, dict) and set(texts) <= set(LANGUAGES)):
        raise fields.wrong(key, "wanted.text")
    most, rows = LONGER_FIELDS.get(key, (LONGEST_TEXT, MOST_LINES))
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


def slide_toml(spec: ViewSpec, panels: Sequence[Panel], options: SlideOptions, caption: str) -> str:
    """Return the TOML of a slide. Its values are written as JSON, which is the same for these."""
    keys = {**picture_keys(spec, panels, options), "caption": caption}
    lines = (
        f"{key} = {json.dumps(value, ensure_ascii=False)}\n"
        for key, value in keys.items()
        if value is not None
    )
    return "[[stop]]\n" + "".join(lines)


def picture_keys(
    spec: ViewSpec, panels: Sequence[Panel], options: SlideOptions
) -> dict[str, object]:
    """Return every key of a slide's picture, with None for a key that has its default value."""
    has_tree, search = mode_kind(spec.mode).has_tree, spec.search
    search = replace(search, parts=Parts()) if has_tree else Search(Puzzle(1), parts=search.parts)
    spec = replace(spec, search=search)
    usual = _values(ViewSpec(Search(Puzzle(1))), (), SlideOptions(sentence=False, counters=()))
    values = _values(spec, panels, options)
    unusual = {key: None if each == usual[key] else each for key, each in values.items()}
    return {"n": spec.n, **unusual}


def _values(spec: ViewSpec, panels: Sequence[Panel], options: SlideOptions) -> dict[str, object]:
    puzzle, shown = spec.search.puzzle, spec.view.shown
    seed = seed_of(cast(Costs | None, puzzle.costs))
    return {
        **{field.key: _written(field, field.value_in(spec)) for field in all_fields() if field.key},
        "random_costs": seed,
        "costs": puzzle.costs if seed is None else None,
        "panels": list(panels),
        "show": [each for each in all_switches() if each in shown - SHOWN_AT_FIRST],
        "hide": [each for each in all_switches() if each in SHOWN_AT_FIRST - shown],
        "sentence": options.sentence,
        "counters": options.counters,
        "legend": options.legend,
        **{f"point.{key}": value for key, value in vars(options.pointers).items()},
    }


def _written(field: Field, value: Any) -> object:
    return sorted(value) if field.form is FieldForm.SQUARES else value
