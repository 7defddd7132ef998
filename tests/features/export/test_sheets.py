import re
from dataclasses import replace
from itertools import islice, pairwise

import pytest

from nqueens_viz import Puzzle, bfs, dfs
from nqueens_viz.drawing.shapes import Text
from nqueens_viz.features.export.print import worksheet
from nqueens_viz.features.export.print.sheets.tree import parts
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.runs.run import best_sum
from tests.driver import App, painter_at, text_faults

COSTLY = "--cost-rows " + "/".join([",".join(["99999", "12345"] * 8)] * 16)


def texts(arguments, sheet, first, last, is_key):
    state = App(arguments, settled=False).state
    while state.run.final.step < last:
        state = replace(state, runs=state.runs.further(state.problems[0], ignore_progress))
    steps, measure = range(first, last + 1), painter_at(4).measure
    pages = worksheet.sheet_or_key(state, steps, measure, "", sheet, is_key)
    return [each.text for page in pages for each in page.shapes if isinstance(each, Text)]


def name(queens):
    return f"({','.join(map(str, queens))})"


@pytest.mark.parametrize("sheet", Sheet)
@pytest.mark.parametrize(("n", "first", "last"), [(6, 299, 360), (8, 5000, 5200)])
@pytest.mark.thorough
def test_a_sheet_gives_every_waiting_node_that_its_task_takes(sheet, n, first, last):
    events = list(islice(bfs(n), last))
    placed = {each.queens for each in events[:first] if each.kind == "place"}
    needed = [e.queens for e in events[first:] if e.kind == "expand" and e.queens in placed]
    given = " ".join(texts(f"-n {n} -a bfs", sheet, first, last, False))
    assert len(needed) > 5 and " ".join(map(name, needed)) in given
    for is_key in (False, True):
        assert not re.search(
            r"\.\.\.|…", "".join(texts(f"-n {n} -a bfs", sheet, first, last, is_key))
        )


def test_a_sheet_from_the_middle_gives_the_best_so_far():
    run = App("-n 5 --random-costs 2").state.run
    best = best_sum(run, run.at(40))
    given = " ".join(texts("-n 5 --random-costs 2", Sheet.STEPS, 40, 60, False))
    assert best and f"The best so far is {best}." in given


def test_there_is_a_board_for_every_placement():
    placed = sum(each.kind == "place" for each in islice(bfs(Puzzle(6, prune="none")), 150))
    blanks = texts("-n 6 -a bfs --prune none", Sheet.STEPS, 0, 150, False).count("Step _____")
    assert blanks == placed > 100


def test_the_expansions_of_four_queens():
    key = " ".join(texts("-n 4 -a bfs", Sheet.EXPANSIONS, 0, 92, True))
    assert "2 (1) (1,3) (1,4) (2) (3) (4) (1,3) (1,4) 3 (2)" in key
    assert key.endswith("16 (2,4,1,3) solution (3,1,4,2) Page 1 of 1")
    blank = " ".join(texts("-n 4 -a bfs", Sheet.EXPANSIONS, 0, 92, False))
    assert "expansions 1 to 16" in blank
    assert re.findall(r"\(\d.*?\)", blank) == ["(1)", "(2)", "(3)", "(4)"] * 2  # the worked row


def test_the_rules_are_numbered_and_the_first_rows_are_worked():
    blank = texts("-n 4", Sheet.STEPS, 0, 31, False)
    assert [each for each in blank if re.fullmatch(r"\d\.", each)] == ["1.", "2.", "3.", "4."]
    assert "1 place (1) (1) 2 reject (1,1) column, row 1 (1) 3 4" in " ".join(blank)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("n", "prune", "last"), [(4, "constraint", 31), (12, "none", 120), (16, "forward", 170)]
)
def test_the_placements_fit_one_page(n, prune, last, language):
    events = islice(dfs(Puzzle(n, prune=prune)), last)
    placed = [name(each.queens) for each in events if each.kind == "place"]
    for is_key, shown in ((True, placed), (False, placed[:2])):
        page = texts(f"-n {n} --prune {prune} --lang {language}", Sheet.NODES, 0, last, is_key)
        assert [each for each in page if re.match(r"\(\d", each)] == shown
        assert page[-1] in ("Page 1 of 1", "第 1 页，共 1 页")


def test_a_search_with_no_queue_has_no_expansions():
    with pytest.raises(BadInput, match="dfs has no queue"):
        texts("-n 4", Sheet.EXPANSIONS, 0, 31, False)


def test_the_tree_is_on_the_key_alone():
    rejects = sum(each.kind == "reject" for each in islice(dfs(4), 31))
    assert texts("-n 4", Sheet.TREE, 0, 31, True).count("×") == rejects
    assert "×" not in texts("-n 4", Sheet.TREE, 0, 31, False)


def test_a_wide_tree_is_cut_into_parts_that_fit_and_lose_no_node():
    nodes = {each.queens for each in bfs(5)}
    pieces = parts(sorted(nodes), lambda node: 20, 600)
    assert len(pieces) > 1 and {node for piece in pieces for node in piece.across} == nodes
    for piece in pieces:
        assert piece.width <= 600
        for left, right in pairwise(sorted(piece.across, key=lambda node: (len(node), node))):
            assert len(left) < len(right) or piece.across[right] - piece.across[left] > 19.99


@pytest.mark.parametrize("sheet", Sheet)
@pytest.mark.parametrize(
    ("arguments", "first", "last"),
    [
        ("-n 1 -a bfs", 0, 5),
        ("-n 4 -a bfs --show book-numbers --tree permutation --goal-test generate", 0, 55),
        ("-n 5 -a bfs --random-costs 2 --pin 1,3 --lang zh", 0, 40),
        ("-n 6 -a best --random-costs 1 --prune forward --maximize --notation chess", 9, 30),
        ("-n 4 -a best --prune none --lang zh", 100, 200),
        (f"-n 16 -a best {COSTLY}", 900, 960),
        ("-n 16 -a best --lang zh", 9000, 9060),
    ],
    ids=lambda each: str(each)[:30],
)
@pytest.mark.thorough
def test_text_fits(monkeypatch, sheet, arguments, first, last):
    state, drawn, real = App(f"{arguments} --max-steps 20000").state, [], worksheet.Canvas

    def canvas(*given, **named):
        drawn.append(real(*given, **named))
        return drawn[-1]

    monkeypatch.setattr(worksheet, "Canvas", canvas)
    worksheet.worksheet(state, range(first, last + 1), painter_at(4).measure, "Week 3", sheet)
    assert len(drawn) >= 2
    assert [fault for page in drawn for fault in text_faults(page, worksheet.A4)] == []
