"""Finding the students that a path, a row or a text names. An owner is never a guess."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from nqueens_viz.features.homework.folder import Student
from nqueens_viz.features.practice.task_file import plain_id
from nqueens_viz.files.tables import cell_text
from nqueens_viz.language.catalogue import BadInput

Students = frozenset[Student]
NOBODY: Students = frozenset()

_CHINESE = r"\u2e80-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
# A letter or a digit. Underscores separate words, and so does Chinese, which has no spaces.
_IN_A_WORD = rf"[^\W_{_CHINESE}]"
_WORD = re.compile(rf"[{_CHINESE}]|[^\W\d_]+")
_SMALL_NUMBER = re.compile("[1-9][0-9]{0,2}")  # weeks, attempts and copies have such numbers too
_SHEET = re.compile(r"(?:(?:sheet|练习纸|第)[\W_]*)?([0-9]{1,3})号?(?:\.[a-z]+)?")
_LABEL_OF_ID = re.compile(r"(?:\bid|学号)\W*$")
SHORTEST_UNLABELLED_ID = 5  # a shorter one could be a node or a year
# Each platform puts the sender in a file's name, along with numbers of its own.
_MOODLE = re.compile(r"(?P<name>[^_]+)_\d+_assignsubmission_(?P<rest>.*)")
_CANVAS = re.compile(
    r"(?P<name>[^_]+)_(?:LATE_)?(?P<user>\d+)_(?:\d+_(?P<rest>.*)|text\.html|link\.html)"
)
BLACKBOARD = re.compile(r"(?P<before>.+)_(?:attempt|尝试)_\d{4}(?:-\d\d){5}(?:_(?P<rest>.*)|\.txt)")
LONGEST_NAME = 5  # words
HEADING_LENGTH = 300  # characters at the top of a text, in which a student may give their ID


class OwnerClaims(NamedTuple):
    """The evidence of who owns a piece of work. Each set holds the students who fit one clue."""

    senders: tuple[Students, ...] = ()  # who handed it in, the surest source first
    hints: tuple[Students, ...] = ()  # these can contradict an owner, but never make one
    stranger: str = ""  # a name that the platform gave, and that the class list lacks

    def joined(self, other: "OwnerClaims") -> "OwnerClaims":
        stranger = self.stranger or other.stranger
        return OwnerClaims(self.senders + other.senders, self.hints + other.hints, stranger)

    @property
    def named(self) -> Students:
        return NOBODY.union(*self.senders)


class Owners:
    def __init__(self, students: Sequence[Student]) -> None:
        by_id: dict[str, set[Student]] = defaultdict(set)
        self._by_name: dict[str, set[Student]] = defaultdict(set)
        for student in students:
            for each in student.other_ids:
                by_id[plain_id(each)].add(student)
            for spelling in _spellings(student.name):
                self._by_name[spelling].add(student)
        own_ids = {plain_id(each.id): {each} for each in students}  # these override other IDs
        self._by_id = {key: frozenset(each) for key, each in (by_id | own_ids).items()}
        self._is_numbered = all(each.id == str(each.number) and not each.name for each in students)
        self._sheets = {key: frozenset(e) for key, e in own_ids.items() if is_small_number(key)}
        distinct = [key for key in self._by_id if not is_small_number(key)]
        ids = "|".join(map(re.escape, sorted(distinct, key=len, reverse=True))) or "(?!)"
        self._ids = re.compile(f"(?<!{_IN_A_WORD})(?:{ids})(?!{_IN_A_WORD})")

    def with_id(self, text: str) -> Students:
        key = plain_id(cell_text(text))
        return self._by_id.get(key.lstrip("0") if self._is_numbered else key, NOBODY)

    def with_name(self, name: str) -> Students:
        """Return the students with this name. Moodle writes 张三 as "三 张", given name first."""
        return NOBODY.union(*(self._by_name.get(each, ()) for each in _spellings(name)))

    def of_name(self, name: str) -> OwnerClaims:
        """Return the claims made by the name that a platform or a table gives for the sender."""
        students = self.with_name(name)
        return OwnerClaims((students,)) if students else OwnerClaims(stranger=name)

    def of_paths(self, paths: Sequence[tuple[tuple[str, ...], int]]) -> list[OwnerClaims]:
        """Return the claims that each path makes about its file's owner.

        Each path comes with the number of its leading parts that lie outside the work to be marked.
        Of those parts, the nearest that names anybody counts, unless it holds several students'
        work.
        """
        inner = [self._in_parts(parts[outside:]) for parts, outside in paths]
        beneath: dict[tuple[str, ...], set[Student]] = defaultdict(set)
        for (parts, outside), claims in zip(paths, inner, strict=True):
            for end in range(1, outside + 1):
                beneath[parts[:end]] |= claims.named
        found = []
        for (parts, outside), claims in zip(paths, inner, strict=True):
            for end in range(outside, 0, -1):
                holds_several = len(beneath[parts[:end]]) > 1
                if holds_several or (claims.senders and end < outside):
                    break
                claims = self._in_part(parts[end - 1]).joined(claims)
            found.append(claims if claims.senders else claims.joined(self._names_in(parts[-1])))
        return found

    def of_text(self, text: str) -> OwnerClaims:
        """Find an ID that the student typed above their answer."""
        top = plain_id(text[:HEADING_LENGTH])
        ids = (
            found[0]
            for found in self._ids.finditer(top)
            if len(found[0]) >= SHORTEST_UNLABELLED_ID or _LABEL_OF_ID.search(top, 0, found.start())
        )
        return OwnerClaims(hints=tuple(self._by_id[each] for each in ids))

    def names_another(self, text: str, student: Student) -> bool:
        named = [*self._names_in(text).hints, *map(self.with_id, self._ids.findall(_folded(text)))]
        return any(student not in each for each in named)

    def _names_in(self, text: str) -> OwnerClaims:
        words = _WORD.findall(_folded(text))
        runs = (
            "".join(words[at : at + length])
            for at in range(len(words))
            for length in range(1, LONGEST_NAME + 1)
        )
        names = dict.fromkeys(each for each in runs if len(each) > 1 and each in self._by_name)
        return OwnerClaims(hints=tuple(frozenset(self._by_name[each]) for each in names))

    def _in_parts(self, parts: Iterable[str]) -> OwnerClaims:
        claims = OwnerClaims()
        for part in parts:
            claims = claims.joined(self._in_part(part))
        return claims

    def _in_part(self, part: str) -> OwnerClaims:
        claims, rest = self._by_platform(part)
        rest = _folded(rest)
        ids = [self._by_id[each] for each in self._ids.findall(rest)]
        if sheet := _SHEET.fullmatch(rest):
            ids.append(
                self._sheets.get(sheet[1].lstrip("0") if self._is_numbered else sheet[1], NOBODY)
            )
        typed = NOBODY.union(*ids)
        if len({*ids} - {NOBODY}) > 1 and not claims.senders:  # neither is surer than the other
            return claims.joined(OwnerClaims((typed,), tuple(filter(None, ids))))
        return claims.joined(OwnerClaims(tuple(filter(None, ids))))

    def _by_platform(self, part: str) -> tuple[OwnerClaims, str]:
        """Return who the platform says handed it in, and the name that the student gave it."""
        if layout := BLACKBOARD.fullmatch(part):
            words = layout["before"].split("_")  # the assignment's title, and then the username
            users = (self.with_id("_".join(words[at:])) for at in range(1, len(words)))
            user = next(filter(None, users), NOBODY)
            return OwnerClaims((user,) if user else ()), layout["rest"] or ""
        if not (layout := _MOODLE.fullmatch(part) or _CANVAS.fullmatch(part)):
            return OwnerClaims(), part
        named, number = self.with_name(layout["name"]), layout.groupdict().get("user") or ""
        user = self.with_id(number) if len(number) > 2 and not self._is_numbered else NOBODY
        if user and (user <= named or not named):  # Canvas's user number, from its class list
            return OwnerClaims((user,)), layout["rest"] or ""
        if named or not self._ids.search(_folded(layout["name"])):
            return self.of_name(layout["name"]), layout["rest"] or ""
        return OwnerClaims(), f"{layout['name']}_{layout['rest'] or ''}"  # the name holds an ID


def is_small_number(text: str) -> bool:
    return bool(_SMALL_NUMBER.fullmatch(text))


def may_be_named(student: Student, name: str) -> bool:
    """Return False only if two names, written in one script, have no word in common."""
    theirs, given = _WORD.findall(plain_id(student.name)), _letters(name)
    is_chinese = [bool(re.search(f"[{_CHINESE}]", each)) for each in (student.name, name)]
    if not (theirs and _WORD.search(name)) or is_chinese[0] != is_chinese[1]:
        return True
    if is_chinese[0]:
        return all(each in given for each in theirs)
    return any(len(each) > 1 and each in given for each in theirs)


def refuse_lost_zeros(missing: Iterable[Student], names: Mapping[str, str]) -> None:
    """Raise BadInput if a student whom a file lacks is there with the zeros dropped from their ID.

    `names` has the file's people who have no sure match, by their IDs.
    """
    for student in missing:
        short = student.id.lstrip("0")
        if short != student.id and short in names and may_be_named(student, names[short]):
            raise BadInput("homework.lost_zeros", old=student.id, new=short)


def _folded(part: str) -> str:
    """Return part of a path in the form used to compare IDs, undoing `sheet_name`'s escapes."""
    return plain_id(unquote(part))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, plain_id(name)))


def _spellings(name: str) -> set[str]:
    """Return the name with the family name first or last, run together as Canvas has it."""
    words = name.replace(",", " ").split()
    rotations = [words[at:] + words[:at] for at in range(len(words))]
    return {_letters("".join(rotation)) for rotation in rotations} - {""}
