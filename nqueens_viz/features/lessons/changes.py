"""Changing a lesson's text, with the person's comments and other keys left as they are."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import tomlkit

from nqueens_viz.features.lessons.lesson_file import VERSION, Lesson, split_slides
from nqueens_viz.features.lessons.slide_fields import WORD_KEYS, picture_keys
from nqueens_viz.files.fields import parse_toml
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.moments.slide import Slide

Changes = Mapping[str, object]  # a value of None removes the key


@dataclass(frozen=True)
class LessonText:
    top: str = f"version = {VERSION}\n"
    stops: tuple[str, ...] = ()

    @staticmethod
    def of(lesson: Lesson) -> "LessonText":
        """Return the lesson's text, upgraded to the newest format version with the same meaning."""
        top, stops = split_slides(lesson.text)
        is_in_order = all(set(parse_toml(each)) == {"stop"} for each in stops)
        if len(stops) != len(lesson.stops) or not is_in_order:
            raise BadInput("author.odd_layout")
        text = LessonText(_changed(top, {"version": VERSION}, ""), tuple(stops))
        if parse_toml(top)["version"] < 3:
            for number, stop in enumerate(lesson.stops):
                text = text._with_old_defaults(number, stop)
        return text

    def __str__(self) -> str:
        return "\n".join(each.rstrip() + "\n" for each in (self.top, *self.stops))

    def titled(self, title: str, language: str) -> "LessonText":
        return replace(self, top=_changed(self.top, {"title": title}, language))

    def added(self, number: int, stop: str = "[[stop]]\n") -> "LessonText":
        return replace(self, stops=(*self.stops[:number], stop, *self.stops[number:]))

    def changed(self, number: int, changes: Changes, language: str) -> "LessonText":
        stops = list(self.stops)
        stops[number] = _changed(stops[number], changes, language)
        return replace(self, stops=tuple(stops))

    def moved(self, number: int, to: int) -> "LessonText":
        stops = list(self.stops)
        stops.insert(to, stops.pop(number))
        return replace(self, stops=tuple(stops))

    def without(self, number: int) -> "LessonText":
        return replace(self, stops=self.stops[:number] + self.stops[number + 1 :])

    def _with_old_defaults(self, number: int, stop: Slide) -> "LessonText":
        """Spell out what versions 1 and 2 took for granted."""
        keys = picture_keys(stop.moment, (), stop.options)
        text = self.changed(
            number, {key: keys[key] for key in ("show", "sentence", "counters")}, ""
        )
        for key in WORD_KEYS:
            for language, words in getattr(stop, key).texts:  # their line breaks were spaces
                text = text.changed(number, {key: words}, language)
        return text


def _changed(piece: str, changes: Changes, language: str) -> str:
    """Return the TOML with the changes made. Text in two languages changes only in `language`."""
    document: Any = tomlkit.parse(piece.rstrip() + "\n")
    table = document["stop"][0] if "stop" in document else document
    for key, value in changes.items():
        if value is None:
            table.pop(key, None)
        elif isinstance(table.get(key), Mapping):
            _put(table[key], language, value)
        else:
            _put(table, key, value)
    return str(tomlkit.dumps(document))


def _put(table: Any, key: str, value: object) -> None:
    plain = json.loads(json.dumps(value))  # tuples as lists, and names as text
    if table.get(key) != plain:
        is_tall = isinstance(plain, str) and "\n" in plain
        table[key] = tomlkit.string(plain, multiline=True) if is_tall else plain
