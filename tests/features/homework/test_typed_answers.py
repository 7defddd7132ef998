"""Each kind of sheet, typed as a student would type it from the paper."""

import random
import re
from functools import cache
from itertools import zip_longest

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.features.homework.scoring import score_typed
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.search.costs import random_costs
from nqueens_viz.search.events import Kind
from nqueens_viz.specs.view_spec import Search

BLOCKS = [(2, 3), (2, 6), (3, 2), (5, 4)]
SEARCHES = {
    "dfs": Search(Puzzle(6, BLOCKS), first_only=True),
    "bfs": Search(Puzzle(4), "bfs", first_only=True),
    "lifo": Search(Puzzle(5, [(1, 5), (3, 3)]), "lifo", first_only=True),
    "best": Search(Puzzle(5, [(1, 5)], costs=random_costs(5, 587)), "best"),
}
WRITINGS = {
    "printed": lambda node: f"({', '.join(map(str, node))})",
    "from 0": lambda node: f"({','.join(str(each - 1) for each in node)})",
    "chess": lambda node: f"({', '.join('abcdef'[each - 1] for each in node)})",
    "capitals": lambda node: f"({','.join('ABCDEF'[each - 1] for each in node)})",
    "letters": lambda node: "".join("abcdef"[each - 1] for each in node) or "()",
    "full width": lambda node: f"（{'，'.join(map(str, node))}）",
    "commas": lambda node: ",".join(map(str, node)) or "()",
    "run together": lambda node: "".join(map(str, node)) or "()",
    "spaces": lambda node: " ".join(map(str, node)) or "()",
}
TOPS = ["", "5/1/2026\n", "2026-01-05\n", "Ann Lee (2023001)\nWeek 3, 5 Jan\n\n", "2023001\n5.1\n"]
PRINTED = WRITINGS["printed"]


def events_of(search):
    events = []
    for event in ALGORITHMS[search.algorithm].search(search.puzzle):
        events.append(event)
        if event.kind is Kind.SOLUTION and search.first_only:
            break
    return events


def nodes_of(search):
    return [each.queens for each in events_of(search) if each.kind is Kind.PLACE]


def score(text, search, sheet=Sheet.NODES):
    return score_typed(text, search, sheet).score


def in_columns(cells):
    height = -(-len(cells) // 3)
    columns = [cells[at : at + height] for at in range(0, len(cells), height)]
    return "\n".join("\t".join(row) for row in zip_longest(*columns, fillvalue=""))


def node_sheets(nodes, write, given):
    """Every layout of a list of nodes, less its first `given`."""
    cells = [""] * given + [write(each) for each in nodes[given:]]
    numbered = [*enumerate(cells, start=1)]
    yield "\n".join(cells)
    yield in_columns(cells)
    yield in_columns([f"{number}\t{cell}" for number, cell in numbered])
    for label in ("{} ", "{}. ", "{}) ", "{}: ", "({}) "):
        yield "\n".join(label.format(number) + cell for number, cell in numbered[given:])
    if " " not in write((1, 2)) or write is PRINTED:
        yield " ".join(cells)


@pytest.mark.parametrize("writing", WRITINGS)
@pytest.mark.parametrize("name", SEARCHES)
def test_a_right_list_of_nodes_gets_full_marks(name, writing):
    search, chance = SEARCHES[name], random.Random(name + writing)
    for given in (0, 2):
        for text in node_sheets(nodes_of(search), WRITINGS[writing], given):
            text = chance.choice(TOPS) + text
            assert score(text, search) == score(text, search, None) == 100, text


@pytest.mark.parametrize("writing", ["printed", "from 0", "commas"])
@pytest.mark.parametrize(
    "names",
    [
        ("place", "reject", "backtrack", "expand", "solution"),
        "pxbes",
        ("放置", "剪枝", "回溯", "扩展", "解"),
    ],
)
@pytest.mark.parametrize("name", SEARCHES)
def test_a_right_table_of_steps_gets_full_marks(name, names, writing):
    search, write = SEARCHES[name], WRITINGS[writing]
    kinds = (Kind.PLACE, Kind.REJECT, Kind.BACKTRACK, Kind.EXPAND, Kind.SOLUTION)
    words = dict(zip(kinds, names, strict=True))
    rows = [
        [str(at), words[e.kind], write(e.queens), "row 1" * bool(e.attacker), write(e.queens[:-1])]
        for at, e in enumerate(events_of(search), start=1)
    ]
    for between, first, given in (("\t", 0, 0), (" ", 0, 2), (" | ", 1, 2)):
        text = "5/1/2026\n" + "\n".join(between.join(row[first:]) for row in rows[given:])
        assert score(text, search, Sheet.STEPS) == 100, text


@pytest.mark.parametrize("writing", ["printed", "from 0", "commas", "letters"])
@pytest.mark.parametrize("name", ["bfs", "lifo", "best"])
def test_a_right_table_of_expansions_gets_full_marks(name, writing):
    search, rows, live = SEARCHES[name], [], [()]

    def write(node):
        bound = f":{search.puzzle.bound(node)}" if search.puzzle.costs else ""
        return WRITINGS[writing](node) + bound

    for event in events_of(search):
        if event.kind is Kind.EXPAND:
            live.remove(event.queens)
            rows.append([str(len(rows) + 1), write(event.queens), "", ""])
        elif event.kind is Kind.PLACE:
            live.append(event.queens)
            rows[-1][2] += write(event.queens) + " "
        rows[-1][3] = " ".join(map(write, live))
    for between, first, given in (("\t", 0, 0), (" ", 0, 1), (" | ", 1, 1)):
        text = "\n".join(between.join(row[first:]) for row in rows[given:])
        assert score(text, search, Sheet.EXPANSIONS) == score(text, search, None) == 100, text


@pytest.mark.parametrize("name", SEARCHES)
def test_a_tree_may_be_copied_row_by_row(name):
    search = SEARCHES[name]
    nodes = sorted(nodes_of(search))
    rows = [" ".join(PRINTED(e) for e in nodes if len(e) == row) for row in range(1, 7)]
    text = "\n".join(f"Row {at}: {row}" for at, row in enumerate(rows, start=1))
    assert score(text, search, Sheet.TREE) == 100
    with pytest.raises(BadInput):
        score("Row 1: 1 2 x3\nRow 2: 3 4 x1", search, Sheet.TREE)


@cache
def longest_shared(one, other):
    if not (one and other):
        return 0
    if one[0] == other[0]:
        return 1 + longest_shared(one[1:], other[1:])
    return max(longest_shared(one[1:], other), longest_shared(one, other[1:]))


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.thorough
def test_a_mistake_costs_what_the_rule_says(seed):
    chance = random.Random(seed)
    search = SEARCHES[chance.choice([*SEARCHES])]
    right = nodes_of(search)
    typed = list(right)
    for _ in range(chance.randint(1, 2)):
        at, wrong_move = chance.randrange(2, len(typed) - 2), chance.choice(["omit", "add", "swap"])
        if wrong_move == "swap":
            typed[at : at + 2] = typed[at + 1], typed[at]
        else:
            typed[at : at + (wrong_move == "omit")] = [(2, 2)] * (wrong_move == "add")
    wanted = 100 * longest_shared(tuple(typed), tuple(right)) // max(len(typed), len(right))
    write = WRITINGS[chance.choice([*WRITINGS])]
    for text in node_sheets(typed, write, chance.choice([0, 2])):
        assert score(text, search) == wanted, text
    assert score("\n".join(map(write, [*typed, (4,), (4, 1)])), search) == wanted


def test_a_score_is_rounded_down():
    search = SEARCHES["bfs"]
    nodes = nodes_of(search)
    assert len(nodes) == 16
    assert score("\n".join(map(PRINTED, nodes[:-1])), search) == 93  # of 93.75


@pytest.mark.parametrize("line", ["(2, 4, 1", "2/4/1", "2,4,1"])
def test_a_line_that_may_hold_a_node_gives_no_score(line):
    search = SEARCHES["dfs"]
    lines = [*map(PRINTED, nodes_of(search))]
    lines[5] = line
    with pytest.raises(BadInput, match=re.escape(f"Line 6 ({line})")):
        score("\n".join(lines), search)


def test_steps_may_name_the_event_last_and_an_unknown_event_gives_no_score():
    search = SEARCHES["dfs"]
    rows = [f"{PRINTED(each.queens)} {each.kind}" for each in events_of(search)]
    assert score("\n".join(rows), search, Sheet.STEPS) == 100
    at = max(at for at, row in enumerate(rows[:30]) if "place" in row)
    rows[at] = rows[at].replace("place", '"')
    with pytest.raises(BadInput, match=f"Line {at + 1}"):
        score("\n".join(rows), search, Sheet.STEPS)


def test_a_remark_places_no_node_and_a_blank_cell_costs_one():
    search = SEARCHES["dfs"]
    cells = [*map(PRINTED, nodes_of(search))]
    assert score("\n".join([*cells[:3], cells[3] + " dead end, to (1)", *cells[4:]]), search) == 100
    for at in range(2, len(cells)):
        assert score(in_columns([*cells[:at], "", *cells[at + 1 :]]), search) == 92
