import json
import random

import pytest

from nqueens_viz import Puzzle, best_first, bfs, dfs
from nqueens_viz.search.costs import random_costs
from nqueens_viz.search.lifo import lifo
from nqueens_viz.state import opening
from tests.driver import App, text_faults

STYLES = {
    "lists": lambda k, node: str(list(node)),
    "tuples": lambda k, node: str(node),
    "bare": lambda k, node: " ".join(map(str, node)),
    "from 0": lambda k, node: str([each - 1 for each in node]),
    "bare, from 0": lambda k, node: " ".join(str(each - 1) for each in node),
    "run together": lambda k, node: "".join(map(str, node)),
    "labelled": lambda k, node: f"step {k}: place {list(node)}",
    "numbered": lambda k, node: f"{k}. {node}",
    "a table": lambda k, node: f"{k}\t" + " ".join(map(str, node)),
    "zeros after": lambda k, node: str([*node, 0, 0, 0, 0, 0][:5]),
    "-1 after": lambda k, node: str([each - 1 for each in (*node, 0, 0, 0, 0, 0)][:5]),
    "unused slot": lambda k, node: str([0, *node]),
    "unused slot, zeros after": lambda k, node: str([0, *node, 0, 0, 0, 0, 0][:6]),
    "with rejects": lambda k, node: f"reject {node}\n" * 3 + f"place {node}",
    "with solutions": lambda k, node: f"{node}" + f"\nSolution: {node}" * (len(node) == 5),
}


def placed(solver, puzzle):
    return [event.queens for event in solver(puzzle) if event.kind == "place"]


def written(nodes, style="tuples"):
    return "".join(STYLES[style](k, node) + "\n" for k, node in enumerate(nodes, start=1))


def check(run, flags, text):
    return run(f"check {flags} - --expect trace", stdin=text.encode())


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("solver", [dfs, bfs])
def test_every_style_of_a_right_trace(run, solver, style):
    nodes, flags = placed(solver, 5), f"5 -a {solver.__name__}"
    for text in ("{}", "5\n{}", "Enter N: 5\n{}10 solutions\n"):
        assert check(run, flags, text.format(written(nodes, style)))[:2] == (
            0,
            "The trace is right: 53 nodes.\n",
        )
    code, out, _ = check(run, flags, written(nodes[:20] + nodes[21:], style))
    assert code == 1 and "agrees for 20 nodes" in out and f"places {nodes[20]} next" in out


def test_it_is_held_against_the_variants(run):
    text = written(
        placed(best_first, Puzzle(5, [(1, 3)], prune="forward", costs=random_costs(5, 2)))
    )
    flags = "5 -a best --prune forward --random-costs 2"
    assert [check(run, each, text)[0] for each in (f"{flags} --block 1,3", flags)] == [0, 1]


def test_a_trace_to_the_first_solution(run):
    text = "()\n" + written(placed(dfs, 4)[:8])
    assert check(run, "4 --first", text)[0] == 0
    assert "add --first" in check(run, "4", text)[1]


@pytest.mark.parametrize(
    ("flags", "text", "why"),
    [
        ("", "1\n1 2", "the queen in row 1 attacks that square along a diagonal"),
        ("", "1\n1 4", "the search reaches another column first"),
        ("", "1\n1 3\n1 3 2", "the queen in row 2 attacks that square"),
        ("", "1\n1 3\n1 3", "already tried column 3"),
        ("", "1\n1 3\n2", "row 2 still has a column to try"),
        ("", "1\n1 3\n2 4 1", "parent has not been placed"),
        ("", "1\n1 7", "does not fit on the board"),
        ("", "1\n1 3", "The trace ends here"),
        ("", "", "The search places (1) next"),
        ("-a bfs", "1\n1 3", "row 1 still has a column to try"),
        ("-a bfs", "1\n2\n3\n4\n4 1", "another live node has waited longer"),
    ],
)
def test_the_first_difference_is_explained_as_in_practice(run, flags, text, why):
    code, out, _ = check(run, f"4 {flags}", text)
    assert code == 1 and why in out


@pytest.mark.parametrize(
    "text",
    [
        "I gave up.",
        "0 0 0 0\n0 2 0 0\n0 3 0 0\n0 3 1 0",
        "1 4 4 4\n1 3 4 4",
        "Queen at (1, 1)\nQueen at (2, 3)\nQueen at (2, 4)",
        "1 0 0 0\n1 3 0 0\n1 4 0 0\n1 4 2 0\n2 4 2 0\n2 4 2 0\n2 4 1 0",
    ],
)
def test_what_is_no_trace_gets_no_mark(run, text):
    assert check(run, "4", text)[:2] == (2, "")


@pytest.mark.parametrize(
    "flags", ["-a dfs", "-a bfs", "-a best --random-costs 2", "--prune forward"]
)
@pytest.mark.thorough
def test_any_change_to_a_trace_is_found_at_its_line(run, flags):
    records = map(json.loads, run(f"trace 5 {flags} --format jsonl")[1].splitlines())
    nodes, chance = [tuple(e["queens"]) for e in records if e["kind"] == "place"], random.Random(5)
    for _ in range(40):
        at = chance.randrange(2, len(nodes) + 1)
        other = chance.choice([chance.choice(nodes), (*chance.choice(nodes), chance.randint(1, 5))])
        if other not in nodes[at - 1 : at + 1]:
            out = check(
                run, f"5 {flags} --format json", written([*nodes[:at], other, *nodes[at:]])
            )[1]
            assert [each["line"] for each in json.loads(out)["mistakes"]] == [at + 1]


def test_a_dropped_trace_is_shown_and_one_click_finds_its_first_difference(tmp_path):
    (tmp_path / "trace.txt").write_text(written([*placed(bfs, 4)[:7], (3, 2)]))
    app = App("-n 8", (1280, 720)).do(opening.drop, str(tmp_path / "trace.txt"))
    assert "1 mistake in 8 placements." in app.words
    app.click("Check it against our search")
    assert (app.state.puzzle.n, app.state.search.algorithm, app.step) == (4, "bfs", 19)
    assert app.state.mode.feedback.square == (2, 2) and "Line 8: (3, 2)" in app.words
    assert text_faults(app.canvas, app.box) == []


@pytest.mark.parametrize("heading", ["N = 6", "Board size: 6", "Queens\nEnter n: 6"])
@pytest.mark.parametrize(("columns", "verdict"), [(6, "The trace is right"), (5, "then differs")])
def test_a_trace_may_state_its_size(heading, columns, verdict):
    nodes = "\n".join(" ".join(str(e - 1) for e in node) for node in placed(dfs, columns))
    app = App("-n 4", (1280, 720)).do(opening.drop, "", f"{heading}\n{nodes}")
    assert app.state.puzzle.n == 6 and "first line such as N = 6" in app.keys("up").words
    assert verdict in app.click("Check it against our search").words
    assert app.state.puzzle.n == 6


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("2 4 6 1 3 5\r\n1 2 3 4 5 6\r\n", "Your answers for N = 6"),
        ("1 2 4 6 1 3 5\n2 3 6 2 5 1 4\n", "Your answers for N = 6"),
        ("_Q__\n___Q\nQ___\n__Q_\n\n__Q_\nQ___\n___Q\n_Q__", "Complete and correct"),
        ("Total: 3", "but the true number is 2"),
        (written(placed(dfs, 4)), "No mistakes in 16 placements."),
        ("_*__\n____\n____\n____", "Opened a board of 4 by 4"),
        ('[[stop]]\nn = 6\ncaption = "From a colleague"', "From a colleague"),
        ("Dear all,", "The copied text: It holds no"),
    ],
)
def test_pasted_text_opens_as_a_dropped_file_does(text, shown):
    assert shown in App().do(opening.drop, "", text).words


@pytest.mark.parametrize(
    ("flags", "solver", "order"), [("--order middle", dfs, "middle"), ("-a lifo", lifo, "left")]
)
def test_a_right_trace_of_another_search_is_told_which(run, flags, solver, order):
    text = written(placed(solver, Puzzle(6, order=order))).encode()
    code, out, _ = run("check 6 - --expect trace", stdin=text)
    assert code == 1 and f"If that was allowed, add {flags}." in out
    assert run(f"check 6 - --expect trace {flags}", stdin=text)[0] == 0


def test_an_array_that_is_cut_off_after_its_unused_slot_is_refused(run):
    text = b"[0, 2, 4, 6, 1, 3, 5]\n[0, 3, 6, 2, 5, 1, 4]\n[0."
    assert run("check 4 - --expect trace", stdin=text)[0] == 2
