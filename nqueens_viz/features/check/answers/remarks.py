"""The words around the answers: prompts, IDs, timings, and the stated number of solutions."""

import math
import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from nqueens_viz.features.check.answers.pieces import FRAME, Piece, layout
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput

LONGEST_REMARK = 200  # characters that are looked at
_UNITS = r"(?:[mµμun]?s|secs?|[a-z]{0,6}seconds?|毫秒|微秒|秒)(?![a-z])"
_MEASURE = re.compile(
    rf"(?<![0-9.])(?:[0-9]{{1,12}}(?:\.[0-9]{{1,20}})?(?:e-[0-9]{{1,3}})? ?{_UNITS}"
    r"|[0-9]{4}[-/][0-9]{1,2}[-/][0-9]{1,2}(?![-/0-9])"
    r"|[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?![ ,]?[0-9]))",
    re.I,
)
_ASIDE = re.compile(
    r"\bid\b|student|\bname\b|time|elapsed|\btook\b|\bdate\b|node|step|\bcalls?\b|\btests?\b|backtracks"
    r"|iteration|comparison|memory|\bcost|\bexit|process|return|unique|distinct|fundamental"
    r"|学号|姓名|班|时|日期|[结节]点|步|次|进程|退出|内存|代价|本质|对称",
    re.I,
)
_PROMPT = re.compile(
    r"enter|input|please|\bn *[?:=]|输入|number of queens|queens? count|size"
    r"|皇后的?[个数]{1,2}[量目]? *[:=为是]",
    re.I,
)
_SOLUTIONS = r"(?:solution|way|answer|arrangement|解法?|方案|[摆放排]法)"
_COUNTER = re.compile(
    r"total|count|\b(?:sum|num|cnt|res|ans|answer)\b|output|results?"
    r"|总|共|合计|[个解案量]数|数量|结果|答案|输出"
)
# A label is its words, with N for the number.
_NAMED = re.compile(rf"N ?(?:[a-z]+ |\w{{1,4}})?{_SOLUTIONS}|{_SOLUTIONS}(?:s|.?[个总]?数).*N")
_PLAIN = re.compile(
    rf"N ?(?:[^ a-z](?:不同的?|可行)?)?{_SOLUTIONS}"
    rf"|(?:^|total |of |总|共){_SOLUTIONS}(?:s(?: found| for)?|.?[个总]?数量?) ?(?:is|[为是])? ?N"
    r"|^(?:total|一?总?共有?|[总合]计|总数) ?N ?[个种组]?$"
)
_FIGURE = re.compile(r"(?<![0-9.])([0-9]{1,18})(?![0-9]|\.[0-9])")
_NONE = re.compile(
    rf"\bno (?:\w+ )?(?<!more )(?<!other )(?<!further )(?:{_SOLUTIONS}|result|placement|config)"
    r"|not exist|n't exist|impossible|unsolvable|not solvable|无解|没有[^,]{0,6}解|不存在",
    re.I,
)
NOTHING = re.compile(r"(?:none|no|false|-1|\[ ?\])\.?", re.I)
_LONE = re.compile(r"(?:[^0-9]*[:?=>] *)?([0-9]{1,18})\.?")


class Sureness(IntEnum):
    """How sure we are that a number is the number of solutions."""

    UNKNOWN = 0  # Found 3
    HINTED = 1  # Total attempts: 60
    LIKELY = 2  # count = 17; 16 partial solutions
    PLAIN = 3  # Solutions: 3


def without_measures(text: str) -> str:
    """Return the text with # in place of timings and dates, whose numbers are not columns."""
    return _MEASURE.sub("#", text)


def is_prompt(text: str) -> bool:
    return bool(_PROMPT.search(text[:LONGEST_REMARK]))


def is_aside(text: str) -> bool:
    """Return whether a line is about something other than answers, such as a time or an ID."""
    return bool(_ASIDE.search(text[:LONGEST_REMARK]))


def wording(text: str) -> str:
    """Return a line's letters, which stay the same from one answer's line to the next."""
    return "".join(filter(str.isalpha, text[:LONGEST_REMARK]))


def _labelled(clause: str) -> Iterator[tuple[str, int]]:
    """Yield each number with its words: those before a colon, or else those that follow it."""
    before, *parts = _FIGURE.split(clause)
    for at in range(0, len(parts), 2):
        number, after = parts[at : at + 2]
        is_led = before.rstrip().endswith((":", "=")) or after.rstrip().endswith((":", "="))
        is_next_label = at + 2 < len(parts) and bool(is_led or _PLAIN.search(f"{before.strip()} N"))
        label = f"{before} N {'' if is_next_label else after}"
        if not before.rstrip().endswith(("第", "#")):  # an ordinal
            yield " ".join(re.findall(r"[^\W_]+", label)), int(number)
        before = after if is_next_label else ""


def _sureness(label: str) -> Sureness:
    if _PLAIN.search(label):
        return Sureness.PLAIN
    if _NAMED.search(label):
        return Sureness.LIKELY
    if not (_COUNTER.search(label) or re.search("placements|configurations", label)):
        return Sureness.UNKNOWN
    others = _COUNTER.sub("", re.sub(r"\b(?:the|is|N)\b|[为是]", "", label))
    return Sureness.HINTED if others.strip() else Sureness.LIKELY


def figures(text: str, n: int) -> Iterator[tuple[int, Sureness]]:
    """Yield a line's numbers, except the board's size and those said to be something else."""
    named = rf"\b(?:n|size|for) *[=:]? *{n}\b(?! *[a-z]* *sol)(?: *-? *queens?)?"
    size = rf"{named}|(?<![0-9]){n} *(?:[x*] *{n}|-? *queens?|个?皇后)"
    text = re.sub(size, " ", without_measures(text[:LONGEST_REMARK]).lower())
    text = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", text)
    for clause in re.split(r"[,;|]|\.\s|(?<=[0-9])\s*\(|\b(?:in|after|and)\b(?= *[0-9#])", text):
        if _NONE.search(clause):
            yield 0, Sureness.PLAIN
            continue
        for label, number in _labelled(clause):
            is_size = is_prompt(clause) and not re.search(_SOLUTIONS, label)
            if not (is_size or is_aside(label)):
                yield number, _sureness(label)


def stated_total(text: str, n: int) -> int | None:
    """Return the number of solutions that a line states, or None if it states none."""
    if NOTHING.fullmatch(text):
        return 0
    return next((number for number, sureness in figures(text, n) if sureness), None)


def lone_number(text: str) -> int | None:
    """Return a line's number if nothing but a prompt comes before it, or else None."""
    found = _LONE.fullmatch(text[:LONGEST_REMARK])
    return int(found[1]) if found and (found.start(1) == 0 or is_prompt(text)) else None


OPENING = 4000  # a joined prompt is looked for in this many first characters
LINES_ABOVE, LINES_BELOW = 12, 6
_WORDS = re.compile(r"[^\W\d_]{2}|[nN>?:=\u4e00-\u9fff]")
_OUTPUT = re.compile(r"[a-p][0-9]|.{4}")  # anything shorter may be what was typed
_COLUMN_HEADING = re.compile(r"\W*(?:0\W*)?1\W*2\W*3(?:\W*4[\W0-9]*|\W*)")


def without_joined_prompt(text: str) -> str:
    """Return the text without a prompt that runs into the first line of output.

    The output is recognised by having the same layout as the lines below it.
    """
    written = enumerate(text[:OPENING].split("\n"), start=1)
    lines = [(number, line.strip()) for number, line in written if line.strip()]
    for at, (number, line) in enumerate(lines[:LINES_ABOVE]):
        above = {layout(each) for _, each in lines[:at]}
        below = [each for _, each in lines[at + 1 : at + 1 + LINES_BELOW]]
        for other in sorted(below, key=len, reverse=True):
            prompt, output = line[: -len(other)], line[-len(other) :]
            is_alike = layout(output) == layout(other) and layout(other) not in above
            if is_alike and layout(line) != layout(other) and _is_joined(prompt, output):
                if _is_unclear(prompt[-1], output):
                    raise BadInput("answers.joined_prompt", line=number, text=excerpt(line))
                return re.sub(rf"(?m)^[ \t]*{re.escape(prompt)}(?=\S)", "", text)
    return text


def _is_joined(prompt: str, output: str) -> bool:
    is_prompt = _WORDS.search(prompt) and set(prompt) - set(output) and not is_aside(prompt)
    is_output = _OUTPUT.match(output) and not _COLUMN_HEADING.fullmatch(output)
    return bool(is_prompt and is_output) and not (prompt[-1].isspace() or output[0].isspace())


def _is_unclear(joint: str, output: str) -> bool:
    """Return whether the prompt's last character could as well belong to the output."""
    if joint.isdecimal():
        return output[0].isdecimal()
    return len(set(output)) == 2 and " " not in output and joint in output and joint not in FRAME


_SIZE_WITH_NO_SOLUTION = re.compile(
    r"(?:\bn|size|board of|for) *[=:]? *[23]\b|(?<![0-9])[23] *(?:x *[23]|-? *queens|个?皇后)", re.I
)


class Figure(NamedTuple):
    piece: Piece
    number: int
    sureness: Sureness
    is_lone: bool = False


class Weighed(NamedTuple):
    claims: list[Figure]
    doubt: Figure | None = None  # a wrong number that may be meant as the total
    unmarked: Figure | None = None  # a number that probably counts something else


class Claims:
    """The skipped lines above and below the answers, which may state the number of solutions."""

    MOST_KEPT = 50

    def __init__(self, n: int, has_other_sizes: bool = False) -> None:
        self.n, self.has_other_sizes = n, has_other_sizes
        self.has_answers = False
        self._above: list[Piece] = []
        self._below: list[Piece] = []
        self._between: set[str] = set()  # the shapes of headings and counters

    def hear(self, piece: Piece) -> None:
        heard = self._below if self.has_answers else self._above
        if len(heard) < self.MOST_KEPT:
            heard.append(piece)

    def answer(self) -> None:
        if self._below and len(self._between) < self.MOST_KEPT:
            self._between.update(map(self._shape, self._below))
        self.has_answers = True
        self._below = []

    @staticmethod
    def _shape(piece: Piece) -> str:
        return re.sub("[0-9]+", "0", piece.text[:LONGEST_REMARK])

    def weigh(self, total: int, is_count_asked: bool) -> Weighed:
        """Compare the surest stated numbers with the true total.

        If the answer is only a count, a less sure number is accepted.
        """
        found = self._figures()
        surest = max((each.sureness for each in found), default=Sureness.UNKNOWN)
        found = [each for each in found if each.sureness is surest]
        right = [each for each in found if each.number == total]
        near = [each for each in found if self._is_near(each.number, total)]
        if is_count_asked or not self.has_answers:
            if surest is Sureness.UNKNOWN:
                return Weighed([])
            return Weighed(right if surest is Sureness.HINTED else found)
        if self.has_other_sizes:  # A different number may be the total for another size.
            is_doubtful = surest >= Sureness.LIKELY and not right
            return Weighed([], doubt=found[0] if is_doubtful else None)
        if surest is Sureness.PLAIN:
            return Weighed(found)
        if right or not found:
            return Weighed([])
        if surest is Sureness.LIKELY:
            return Weighed(near) if near and near[0].is_lone else Weighed([], doubt=found[0])
        if near := [each for each in near if each.number != self.n]:
            return Weighed([], doubt=near[0])
        return Weighed([], unmarked=found[0] if surest else None)

    @staticmethod
    def _is_near(number: int, total: int) -> bool:
        """Return whether a number looks like a miscount.

        A miscount is out by one, or is doubled or halved with the mirror images.
        """
        return number > 0 and number in (total - 1, total + 1, 2 * total, total / 2)

    def _figures(self) -> list[Figure]:
        heard = [*self._above, *self._below]
        remarks = [piece for piece in heard if self._shape(piece) not in self._between]
        closing = [each for each in remarks if each in self._below or not self.has_answers]
        worded = [
            Figure(piece, number, sureness)
            for piece in remarks
            for number, sureness in figures(piece.text, self.n)
            if sureness or (piece in closing and lone_number(piece.text) is None)
        ]
        if not self.has_answers:  # After answers, "None" or "False" is only a return value.
            nothings = [piece for piece in remarks if NOTHING.fullmatch(piece.text)]
            worded += [Figure(piece, 0, Sureness.LIKELY) for piece in nothings]
        elif any(_SIZE_WITH_NO_SOLUTION.search(piece.text[:LONGEST_REMARK]) for piece in heard):
            worded = [each for each in worded if each.number]
        if any(each.sureness >= Sureness.LIKELY for each in worded):
            return worded
        return [*worded, *self._lone(closing)]

    def _lone(self, closing: list[Piece]) -> list[Figure]:
        """Return the numbers that stand alone, except the N that was typed and any ID."""
        lone = []
        for piece in closing:
            number = lone_number(piece.text)
            if number is not None:
                lone.append(Figure(piece, number, Sureness.LIKELY, is_lone=True))
        if not lone:
            return []
        first, *others = lone
        if self.has_answers:
            could_be_a_count = first.number <= max(1000, math.factorial(self.n))
            return [first] if could_be_a_count else []
        follows_prompt = is_prompt(first.piece.text) and self.n > 1
        is_typed = first.number == self.n and (others or follows_prompt)
        return others if is_typed else lone
