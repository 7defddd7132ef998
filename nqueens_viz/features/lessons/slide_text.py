"""Writing what is on screen as the TOML of a slide."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from nqueens_viz.moments.fields import Field, FieldForm, all_fields
from nqueens_viz.moments.mode_kinds import all_switches, mode_kind
from nqueens_viz.moments.moment import Moment, Search
from nqueens_viz.moments.names import Panel
from nqueens_viz.moments.panels import SHOWN_AT_FIRST
from nqueens_viz.moments.parts import Parts
from nqueens_viz.moments.slide import SlideOptions
from nqueens_viz.search.costs import Costs, seed_of
from nqueens_viz.search.puzzle import Puzzle


def slide_toml(moment: Moment, panels: Sequence[Panel], look: SlideOptions, caption: str) -> str:
    """Return the TOML of a slide. Its values are written as JSON, which is the same for these."""
    keys = {**picture_keys(moment, panels, look), "caption": caption}
    lines = (
        f"{key} = {json.dumps(value, ensure_ascii=False)}\n"
        for key, value in keys.items()
        if value is not None
    )
    return "[[stop]]\n" + "".join(lines)


def picture_keys(moment: Moment, panels: Sequence[Panel], look: SlideOptions) -> dict[str, object]:
    """Return every key of a slide's picture, with None for a key that has its default value."""
    has_tree, search = mode_kind(moment.mode).has_tree, moment.search
    search = replace(search, parts=Parts()) if has_tree else Search(Puzzle(1), parts=search.parts)
    moment = replace(moment, search=search)
    usual = _values(Moment(Search(Puzzle(1))), (), SlideOptions(sentence=False, counters=()))
    values = _values(moment, panels, look)
    unusual = {key: None if each == usual[key] else each for key, each in values.items()}
    return {"n": moment.n, **unusual}


def _values(moment: Moment, panels: Sequence[Panel], look: SlideOptions) -> dict[str, object]:
    puzzle, shown = moment.search.puzzle, moment.view.shown
    seed = seed_of(cast(Costs | None, puzzle.costs))
    return {
        **{
            field.key: _written(field, field.value_in(moment))
            for field in all_fields()
            if field.key
        },
        "random_costs": seed,
        "costs": puzzle.costs if seed is None else None,
        "panels": list(panels),
        "show": [each for each in all_switches() if each in shown - SHOWN_AT_FIRST],
        "hide": [each for each in all_switches() if each in SHOWN_AT_FIRST - shown],
        "sentence": look.sentence,
        "counters": look.counters,
        "legend": look.legend,
        **{f"point.{key}": value for key, value in vars(look.pointers).items()},
    }


def _written(field: Field, value: Any) -> object:
    return sorted(value) if field.form is FieldForm.SQUARES else value
