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
from nqueens_viz.specs.slide import Slide

Changes = Mapping[str, object]  # a value of None removes the key


@dataclass(frozen=True)
class LessonText:
    top: str = f"version = {VERSION}\n"
    slides: tuple[str, ...] = ()

    @staticmethod
    def of(lesson: Lesson) -> "LessonText":
        """Return the lesson's text, upgraded to the newest format version with the same meaning."""
        top, slides = split_slides(lesson.text)
        is_in_order = all(set(parse_toml(each)) == {"stop"} for each in slides)
        if len(slides) != len(lesson.slides) or not is_in_order:
            raise BadInput("author.odd_layout")
        text = LessonText(_changed(top, {"version": VERSION}, ""), tuple(slides))
        if parse_toml(top)["version"] < 3:
            for number, slide in enumerate(lesson.slides):
                text = text._with_old_defaults(number, slide)
        return text

    def __str__(self) -> str:
        return "\n".join(each.rstrip() + "\n" for each in (self.top, *self.slides))

    def titled(self, title: str, language: str) -> "LessonText":
        return replace(self, top=_changed(self.top, {"title": title}, language))

    def added(self, number: int, slide: str = "[[stop]]\n") -> "LessonText":
        return replace(self, slides=(*self.slides[:number], slide, *self.slides[number:]))

    def changed(self, number: int, changes: Changes, language: str) -> "LessonText":
        slides = list(self.slides)
        slides[number] = _changed(slides[number], changes, language)
        return replace(self, slides=tuple(slides))

    def moved(self, number: int, to: int) -> "LessonText":
        slides = list(self.slides)
        slides.insert(to, slides.pop(number))
        return replace(self, slides=tuple(slides))

    def without(self, number: int) -> "LessonText":
        return replace(self, slides=self.slides[:number] + self.slides[number + 1 :])

    def _with_old_defaults(self, number: int, slide: Slide) -> "LessonText":
        """Spell out what versions 1 and 2 took for granted."""
        keys = picture_keys(slide.spec, (), slide.options)
        text = self.changed(
            number, {key: keys[key] for key in ("show", "sentence", "counters")}, ""
        )
        for key in WORD_KEYS:
            for language, words in getattr(slide, key).texts:  # their line breaks were spaces
                text = text.changed(number, {key: words}, language)
        return text


def _changed(piece: str, changes: Changes, language: str) -> str:
    """Return the TOML with the changes made. Text in two languages changes only in `language`."""
    document: Any = tomlkit.parse(piece.rstrip() + "\n")
    table = document["stop"][0] if "stop" in document else document
    for key, value in changes.items():
        if key.startswith("reveal."):
            _put_inside(table, "reveal", key.removeprefix("reveal."), value)
        elif value is None:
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


def _put_inside(table: Any, outer: str, key: str, value: object) -> None:
    """Change one key of an inner table, which exists only while it has a key."""
    if outer not in table:
        table[outer] = tomlkit.inline_table()
    if value is None:
        table[outer].pop(key, None)
    else:
        _put(table[outer], key, value)
    if not table[outer]:
        del table[outer]
