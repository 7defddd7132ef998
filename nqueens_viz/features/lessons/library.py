"""The library: the user's lessons on disk."""

import os
from dataclasses import replace
from functools import lru_cache
from operator import methodcaller
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.features.lessons.lesson_file import LARGEST_LESSON_FILE, Lesson
from nqueens_viz.features.lessons.slide_fields import translated
from nqueens_viz.files.fields import Fields, parse_toml
from nqueens_viz.files.saving import file_stem, replacing, save_new
from nqueens_viz.files.settings import saving_folder
from nqueens_viz.files.text_files import read_text, stamp_of
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.specs.slide import Translated


class LibraryEntry(NamedTuple):
    path: str
    title: Translated


def lessons_folder() -> Path:
    return saving_folder() / "lessons"


def user_lessons() -> tuple[LibraryEntry, ...]:
    """Return the user's lessons, with the most recently saved first."""
    stamps = {str(path): stamp_of(str(path)) or 0 for path in lessons_folder().glob("[!.]*.toml")}
    paths = sorted(stamps, key=stamps.__getitem__, reverse=True)
    return tuple(_library_entry(path, stamps[path]) for path in paths)


@lru_cache(1000)
def _library_entry(path: str, stamp: int) -> LibraryEntry:
    """Return a lesson's library entry.
    A faulty lesson is listed too; opening it shows the error.
    """
    try:
        table = parse_toml(read_text(path, LARGEST_LESSON_FILE))
        return LibraryEntry(path, translated(Fields(table, table), "title", 1))
    except BadInput:
        return LibraryEntry(path, Translated((("en", Path(path).name),)))


def save_lesson(lesson: Lesson, old_text: str, language: str) -> Lesson:
    """Save a lesson, to a new file if it has no path. Never overwrite a change made by hand."""
    data, path = lesson.text.encode(), lesson.path
    file = Path(path).resolve()
    if not path:
        wanted = lessons_folder() / f"{file_stem(lesson.title.text(language), 'lesson')}.toml"
        path = str(save_new(wanted, methodcaller("write", data)))
    elif stamp_of(path) and read_text(path, LARGEST_LESSON_FILE) != old_text:
        raise BadInput("author.changed_by_hand", path=path)
    elif any(each.exists() and not os.access(each, os.W_OK) for each in (file, file.parent)):
        raise BadInput("author.read_only", name=file.name)
    else:
        with replacing(file, make_folder=True) as new:
            new.write(data)
    return replace(lesson, path=path, stamp=stamp_of(path))
