"""Random lists in random styles get their true marks or a refusal, and never another mark."""

import random

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.features.check.answers.marking import mark
from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.reading import Reading
from nqueens_viz.language.catalogue import BadInput
from tests.oracle import brute_force

RIGHT = {n: brute_force(Puzzle(n)) for n in (4, 5, 6, 7)}
BRACKETS = ["", "", "[]", "()", "{}"]
LABELS = [
    "",
    "",
    "{k}: ",
    "{k}. ",
    "{k}) ",
    "Solution {k}: ",
    "No.{k} ",
    "第{k}个解：",
    "#{k} -> ",
    "x = ",
]
HEADINGS = [
    "",
    "",
    "Solution {k}:",
    "--- Board {k} ---",
    "解 {k}",
    "{k}",
    "Answer {k} of {all} (0.02 s)",
]
SYMBOLS = [
    ".Q",
    "01",
    "_Q",
    "-Q",
    "#Q",
    ".*",
    "OX",
    "xo",
    "□■",
    "○●",
    "口王",
    "*Q",
    "+@",
    "08",
    "-#",
]
OPENINGS = [
    "",
    "",
    "Enter N: ",
    "请输入皇后个数：\n",
    "N = {n}\n",
    "{n}\n",
    "学号 20231234 张三\n",
    "{n}-Queens\n",
]
CLOSINGS = [
    "",
    "",
    "{total}\n",
    "Total: {total}\n",
    "共有{total}个解\n",
    "{total} solutions found\n",
    "Time: 12 ms\n",
]


def wrapped(chance):
    opener, closer = chance.choice(BRACKETS) or ("", "")
    return lambda text: f"{opener}{text}{closer}"


def vector_style(chance, n):
    first, around, label = chance.randrange(2), wrapped(chance), chance.choice(LABELS)
    between = chance.choice([" ", ",", ", ", "\t", "  ", "->", " | ", "-", "，", ";", ""])
    return lambda k, board: (
        label.format(k=k) + around(between.join(str(e - 1 + first) for e in board))
    )


def pair_style(chance, n):
    first, label = chance.randrange(2), chance.choice(LABELS)
    pair = chance.choice(
        ["({},{})", "({}, {})", "[{}, {}]", "x[{}]={}", "{}-{}", "<{},{}>", "r{}c{}"]
    )
    between = chance.choice([" ", ", ", " ; ", "\n"])
    label = "" if between == "\n" else label

    def write(k, board):
        squares = (pair.format(row, e - 1 + first) for row, e in enumerate(board, first))
        return label.format(k=k) + between.join(squares)

    return write


def grid_style(chance, n):
    symbols, between = chance.choice(SYMBOLS), chance.choice(["", "", " ", " ", ",", "\t", " | "])
    around, first, is_numbered = wrapped(chance), chance.randrange(2), chance.random() < 0.25
    rule, after = (
        chance.choice(["", "", "", "\n+" + "---+" * n]),
        chance.choice(["", "\n", "\n====="]),
    )

    def write(k, board):
        rows = [around(between.join(symbols[at == e] for at in range(1, n + 1))) for e in board]
        if is_numbered:
            top = "  " + " ".join(str(at) for at in range(first, n + first))
            rows = [top, *(f"{at} {row}" for at, row in enumerate(rows, first))]
        return "\n".join(row + rule for row in rows) + after

    return write


def sample(seed):
    chance = random.Random(seed)
    n = chance.choice(list(RIGHT))
    boards = chance.sample(RIGHT[n], chance.randint(2, min(len(RIGHT[n]), 12)))
    for _ in range(chance.choice([0, 0, 1, 3])):
        wrong = [
            chance.choice(boards),
            chance.sample(range(1, n + 1), n),
            chance.choices(range(1, n + 1), k=n),
        ]
        boards.insert(chance.randint(0, len(boards)), tuple(chance.choice(wrong)))
    write, heading = (
        chance.choice([vector_style, pair_style, grid_style])(chance, n),
        chance.choice(HEADINGS),
    )
    closing, total = chance.choice(CLOSINGS), len(RIGHT[n]) + (chance.random() < 0.2)
    if heading == "{k}" and closing == "{total}\n":  # a counter, or the total?
        closing = ""
    text = chance.choice(OPENINGS).format(n=n)
    for k, board in enumerate(boards, start=1):
        text += (
            (heading.format(k=k, all=len(boards)) + "\n" if heading else "")
            + write(k, board)
            + "\n"
        )
    valid = set(boards) & set(RIGHT[n])
    invalid = sum(each not in valid for each in boards)
    marks = len(valid), invalid, len(boards) - len(valid) - invalid, len(RIGHT[n]) - len(valid)
    return (
        n,
        text + closing.format(total=total),
        marks,
        "total" in closing and total != len(RIGHT[n]),
    )


@pytest.mark.parametrize("batch", range(4))
@pytest.mark.thorough
def test_the_true_marks_or_none(batch):
    refused = 0
    for seed in range(400 * batch, 400 * batch + 400):
        n, text, marks, has_wrong_total = sample(seed)
        try:
            report = mark(Puzzle(n), Reading(tidied(text), n))
        except BadInput:
            refused += 1
            continue
        assert tuple(report.counts.values()) == marks, (seed, text)
        assert any(each.kind == "total" for each in report.mistakes) == has_wrong_total, (
            seed,
            text,
        )
    assert refused <= 8
