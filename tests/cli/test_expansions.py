import csv
import json

import pytest

from nqueens_viz import Puzzle
from nqueens_viz.search.book_numbers import book_number
from tests.oracle import records


def rows(run, flags):
    code, out, _ = run("trace --expansions --format jsonl", flags)
    assert code == 0
    return [json.loads(line) for line in out.splitlines()]


def test_the_expansions_of_horowitz_and_sahni(run):
    def numbers(nodes):
        return [book_number(Puzzle(4, tree="permutation"), tuple(node)) for node in nodes]

    found = rows(run, "4 -a bfs --tree permutation --goal-test generate --first")
    assert numbers(row["queens"] for row in found) == [
        1,
        2,
        18,
        34,
        50,
        8,
        13,
        29,
        35,
        51,
        56,
        14,
        30,
    ]
    assert numbers([found[-1]["solution"], *found[-1]["frontier_nodes"]]) == [31, 38, 54]


@pytest.mark.parametrize("name", ["bfs", "best"])
def test_with_costs_the_rows_agree_with_the_reference_trace(run, name):
    steps = records(f"trace-5-costs-{name}.jsonl")
    found = rows(run, f"5 -a {name} --random-costs 2")

    def having(kind, reason=None):
        return [each for each in steps if (each["kind"], each.get("reason")) == (kind, reason)]

    for field, bounds, expected in [
        ("children", "children_bounds", having("place")),
        ("cut", "cut_bounds", having("reject", "bound")),
    ]:
        pairs = [pair for row in found for pair in zip(row[field], row[bounds], strict=True)]
        assert pairs == [(each["queens"], each["bound"]) for each in expected]
    ends = [each for each in steps if each["kind"] == "backtrack"]
    for row, end in zip(found, ends, strict=True):
        assert all(
            row[key] == end[key] for key in ("queens", "bound", "best", "frontier", "tested")
        )
        assert row["dropped"] == ("reason" in end)


def test_from_starts_with_the_whole_expansion_that_holds_the_step(run):
    assert rows(run, "4 -a bfs --from 10 --limit 2") == rows(run, "4 -a bfs")[1:3]
    (deep,) = rows(run, "10 -a bfs --from 100000 --limit 1")
    assert deep["frontier_omitted"] == deep["frontier"] - 64 > 0


def test_csv(run):
    out = run("trace 4 -a bfs --expansions --format csv")[1]
    row = list(csv.DictReader(out.splitlines()))[1]
    assert (row["queens"], row["children"]) == ("1", "(1 3) (1 4)")


def test_text_goes_on_past_the_rows_that_set_its_widths(run):
    assert len(run("trace 7 -a bfs --expansions")[1].splitlines()) == 1 + 552


def test_a_run_cut_short_gives_only_its_whole_expansions(run):
    code, out, error = run("trace 4 -a best --expansions --max-steps 15")
    assert code == 2 and "limit of 15 steps" in error and len(out.splitlines()) == 1 + 2


def test_a_search_with_no_queue_is_refused(run):
    code, out, error = run("trace 4 --expansions")
    assert (code, out) == (2, "") and "bfs, lifo, best" in error
