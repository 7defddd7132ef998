"""Whose a file is, by its path, and whose a row of a table is. It is never a guess."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from urllib.parse import unquote

from nqueens_viz.coursework.class_index import Student
from nqueens_viz.coursework.task_file import plain_id
from nqueens_viz.files.tables import Rows, cell_text

Named = frozenset[Student]  # only one is an owner

# A letter or a digit. Underscores part words, and so does Chinese, which has no spaces.
_IN_A_WORD = r"[^\W_\u2e80-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
# The platforms write a student's name, and then numbers of their own.
_MOODLE = re.compile(r"(?P<name>[^_]+)_\d+_assignsubmission_(?P<rest>.*)")
_CANVAS = re.compile(r"(?P<name>[^_]+)_(?:LATE_)?\d+_(?:\d+_(?P<rest>.*)|text\.html|link\.html)")


class Owners:
    def __init__(self, students: Sequence[Student]) -> None:
        self._by_id = {plain_id(each.id): each for each in students}
        if all(each.id == str(each.number) and not each.name for each in students):
            # A sheet's number is a number, and no ID: 07 is 7.
            self._by_id |= {each.id.zfill(width): each for each in students for width in (2, 3)}
        longest_first = sorted(self._by_id, key=len, reverse=True)
        ids = "|".join(map(re.escape, longest_first))
        self._ids = re.compile(f"(?<!{_IN_A_WORD})(?:{ids})(?!{_IN_A_WORD})")
        self._by_name: dict[str, set[Student]] = defaultdict(set)
        for student in students:
            for spelling in _spellings(student.name):
                self._by_name[spelling].add(student)

    def of_paths(self, paths: Sequence[tuple[tuple[str, ...], int]]) -> list[Named]:
        """Each comes with how many of its parts lie outside the work that was asked for.

        Of those, the nearest that names anybody counts, unless it holds several students' work:
        "Homework 3" is the class's folder, and not the third student's.
        """
        inner = [self._in_parts(parts[outside:]) for parts, outside in paths]
        beneath: dict[tuple[str, ...], set[Student]] = defaultdict(set)
        for (parts, outside), named in zip(paths, inner, strict=True):
            for end in range(1, outside + 1):
                beneath[parts[:end]] |= named
        found = []
        for (parts, outside), named in zip(paths, inner, strict=True):
            for end in range(outside, 0, -1):
                holds_several = len(beneath[parts[:end]]) > 1
                if holds_several or (named and end < outside):
                    break
                named |= self._in_part(parts[end - 1])
            found.append(named)
        return found

    def of_rows(self, rows: Rows) -> list[Named]:
        """By the column of IDs that names the most students; with none, by that of names."""
        columns = [*zip_longest(*rows, fillvalue="")]
        for lookup in (self._with_id, self._with_name):
            named = [[lookup(cell) for cell in column] for column in columns]
            counts = [len({*column} - {frozenset()}) for column in named]
            if most := max(counts, default=0):
                best = [each for each, count in zip(named, counts, strict=True) if count == most]
                return [frozenset().union(*row) for row in zip(*best, strict=True)]
        return [frozenset()] * len(rows)

    def _in_parts(self, parts: Iterable[str]) -> Named:
        return frozenset().union(*map(self._in_part, parts))

    def _in_part(self, part: str) -> Named:
        named: Named = frozenset()
        layout = _MOODLE.fullmatch(part) or _CANVAS.fullmatch(part)
        if layout and (named := self._with_name(layout["name"])):
            part = layout["rest"] or ""
        return named | {self._by_id[each] for each in self._ids.findall(_folded(part))}

    def _with_id(self, cell: str) -> Named:
        student = self._by_id.get(plain_id(cell_text(cell)))
        return frozenset([student] if student else [])

    def _with_name(self, name: str) -> Named:
        """Nobody, if two students share it. Moodle writes 张三 as "三 张", given name first."""
        students = {each for way in _spellings(name) for each in self._by_name.get(way, ())}
        return frozenset(students if len(students) == 1 else [])


def _folded(part: str) -> str:
    """As IDs are compared. A sheet's name escapes what a file's name cannot hold."""
    return plain_id(unquote(part))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, plain_id(name)))


def _spellings(name: str) -> set[str]:
    """With the family name first or last, and run together as Canvas has it."""
    words = name.replace(",", " ").split()
    rotations = [words[at:] + words[:at] for at in range(len(words))]
    return {_letters("".join(rotation)) for rotation in rotations} - {""}
