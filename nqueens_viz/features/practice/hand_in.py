"""The code that a student hands in: whose it is, and their first try at each question.

NQ1, the task's tag, the student's tag, the length of the answers, the answers, and a checksum.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no character is easily mistaken for another
PREFIX = "NQ1"  # with the format's version
TASK_TAG, STUDENT_TAG, LENGTH, CHECKSUM = 4, 6, 2, 5  # characters in each part
HEAD = TASK_TAG + STUDENT_TAG + LENGTH
GROUP = 5
LAST_DIGITS = 24  # the first 24 characters end a number; the other eight are its leading digits
LONGEST = 8 * len(SIGNS) ** LENGTH  # characters of text, with all that wraps them
_LOOKALIKES = str.maketrans("OIL", "011")
_START = re.compile(r"N[\W_]{0,9}Q[\W_]{0,9}[1IL]")
_GROUPED = re.compile(r"\s*(?:-\s*[0-9A-Z]{3,7}\s*){2}")


class AnswerCode(IntEnum):
    """The kinds of answer. The values are stored: never change one."""

    HELPED = 0  # the student took help before any try
    FINISHED = 1
    KEEP = 2
    CUT = 3
    STOP = 4
    ASTRAY = 5  # a move of another kind than the one asked for
    NUMBER = 6  # plus a column, a bound, or a node's index among the live ones


class HandIn(NamedTuple):
    task: str
    student: str
    answers: tuple[int, ...]


class Damaged(NamedTuple):
    """A code that fails its check.
    Its tags are as read, so may be damaged too and match nothing.
    """

    task: str
    student: str


def _in_signs(number: int, length: int) -> str:
    """Return the last `length` digits of the number, in base 32."""
    text = ""
    for _ in range(length):
        number, digit = divmod(number, len(SIGNS))
        text = SIGNS[digit] + text
    return text


def digest(text: str, length: int) -> str:
    hashed = hashlib.sha256(text.encode(errors="replace")).digest()
    return _in_signs(int.from_bytes(hashed), length)


def _written(answers: Iterable[int]) -> str:
    text = ""
    for answer in answers:
        rest, last = divmod(answer, LAST_DIGITS)
        leading = [SIGNS[LAST_DIGITS + int(digit)] for digit in f"{rest:o}"] if rest else []
        text += "".join(leading) + SIGNS[last]
    return text


def _read(text: str) -> Iterator[int]:
    rest = 0
    for value in map(SIGNS.index, text):
        if value < LAST_DIGITS:
            yield rest * LAST_DIGITS + value
            rest = 0
        else:
            rest = 8 * rest + value - LAST_DIGITS


def code_of(hand_in: HandIn) -> str:
    answers = _written(hand_in.answers)
    body = hand_in.task + hand_in.student + _in_signs(len(answers), LENGTH) + answers
    body += digest(body, CHECKSUM)
    return "-".join([PREFIX, *(body[at : at + GROUP] for at in range(0, len(body), GROUP))])


def find_codes(text: str) -> Iterator[HandIn | Damaged]:
    """Yield the codes in a text.
    Spaces and punctuation are skipped, so one may be wrapped or quoted.
    """
    text = unicodedata.normalize("NFKC", text).upper()
    for start in _START.finditer(text):
        following = text[start.end() : start.end() + LONGEST]
        signs = re.sub("[^0-9A-Z]", "", following).translate(_LOOKALIKES)
        task, student = signs[:TASK_TAG], signs[TASK_TAG : TASK_TAG + STUDENT_TAG]
        length = signs[HEAD - LENGTH : HEAD].ljust(LENGTH, "0")
        high, low = map(SIGNS.find, length)
        end = HEAD + max(high * len(SIGNS) + low, 0)
        is_whole = signs[end : end + CHECKSUM] == digest(signs[:end], CHECKSUM)
        if is_whole and set(signs[:end]) <= set(SIGNS):
            yield HandIn(task, student, tuple(_read(signs[HEAD:end])))
        elif _GROUPED.match(following):  # or else it is a word that starts as a code does
            yield Damaged(task, student)
