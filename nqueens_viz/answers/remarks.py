"""The words around the answers: prompts, IDs and timings; and a total, which is a claim."""

import math
import re
from collections.abc import Sequence

from nqueens_viz.answers.pieces import Piece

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
_SOLUTIONS = r"(?:solutions?|ways?|answers?|results?|arrangements?|placements?|configurations?)"
_COUNTED = re.compile(
    rf"(?<![第#0-9.])(?<!第 )([0-9]{{1,18}}) *(?:(?:[a-z]+ )?{_SOLUTIONS}\b(?! *[:#=]? *[0-9])"
    r"|[个种组](?:不同的?|可行)?(?:解|方案|结果|摆法|放法|排法|答案))",
    re.I,
)
_TOTAL = re.compile(
    r"(?:total|count|\bsum\b|solutions|\bways\b|\banswer is|\bans\b|总|共|合计|[个解案量]数|数量"
    r"|^(?:num|cnt|res|result|output|answer|结果|答案|输出) *[:=])"
    r"[^0-9]{0,40}?([0-9]{1,18})[ .个种组!]*$",
    re.I,
)
_NONE = re.compile(
    rf"\bno (?:\w+ )?(?<!more )(?<!other )(?<!further ){_SOLUTIONS}|not exist|n't exist|impossible"
    r"|unsolvable|not solvable|无解|没有[^,]{0,6}解|不存在",
    re.I,
)
_NOTHING = re.compile(r"(?:none|no|false|-1|\[ ?\])\.?", re.I)
_LONE = re.compile(r"(?:[^0-9]*[:?=>] *)?([0-9]{1,18})\.?")


def without_measures(text: str) -> str:
    """Timings and dates hold numbers that are no columns."""
    return _MEASURE.sub("#", text)


def is_prompt(text: str) -> bool:
    return bool(_PROMPT.search(text[:LONGEST_REMARK]))


def is_aside(text: str) -> bool:
    """Whether its words say that its numbers are of something else."""
    return bool(_ASIDE.search(text[:LONGEST_REMARK]))


def wording(text: str) -> str:
    """What stays the same from one answer's line to the next."""
    return "".join(filter(str.isalpha, text[:LONGEST_REMARK]))


def stated_total(text: str, n: int) -> int | None:
    """The number of solutions that a line's words claim."""
    named = rf"\b(?:n|size|for) *[=:]? *{n}\b(?! *[a-z]* *sol)"
    size = rf"{named}|(?<![0-9]){n} *(?:[x*] *{n}|-? *queens?|个?皇后)"
    text = re.sub(size, " ", without_measures(text[:LONGEST_REMARK]), flags=re.I).strip()
    for clause in re.split(r"[,;](?![0-9]{3}\b)", text):
        clause = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", clause).strip()
        before_time = re.sub(r"\(?\b(?:in|after) #.*", "", clause)
        if _NONE.search(clause) or _NOTHING.fullmatch(text):
            return 0
        if is_prompt(clause) and not re.search(f"{_SOLUTIONS}|解|方案", clause, re.I):
            continue
        if not is_aside(clause) and (
            found := _COUNTED.search(clause) or _TOTAL.search(before_time)
        ):
            return int(found[1])
    return None


def lone_number(text: str) -> int | None:
    """A number with nothing before it but a prompt."""
    found = _LONE.fullmatch(text[:LONGEST_REMARK])
    return int(found[1]) if found and (found.start(1) == 0 or is_prompt(text)) else None


class Claims:
    """Hears the pieces that are skipped, and keeps those that state the total."""

    MOST_KEPT = 50

    def __init__(self, n: int) -> None:
        self.n, self.has_answers = n, False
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
        self.has_answers, self._below = True, []

    @staticmethod
    def _shape(piece: Piece) -> str:
        return re.sub("[0-9]+", "0", piece.text[:LONGEST_REMARK])

    def totals(self) -> Sequence[tuple[Piece, int]]:
        """Those in words; or else a lone number at the end, if it is too small for an ID."""
        remarks = [e for e in (*self._above, *self._below) if self._shape(e) not in self._between]
        stated = [(each, stated_total(each.text, self.n)) for each in remarks]
        if in_words := [(piece, total) for piece, total in stated if total is not None]:
            return in_words
        closing = [each for each in remarks if each in self._below or not self.has_answers]
        lone = [(e, number) for e in closing if (number := lone_number(e.text)) is not None]
        if (
            lone
            and lone[0][1] == self.n
            and not self.has_answers
            and (len(lone) > 1 or (is_prompt(lone[0][0].text) and self.n > 1))
        ):
            del lone[0]  # the N that was typed
        most = max(1000, math.factorial(self.n))
        return [each for each in lone[:1] if each[1] <= most] if self.has_answers else lone
