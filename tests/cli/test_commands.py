import csv
import io
import json
from collections import Counter
from itertools import islice

import pytest

from nqueens_viz import Puzzle, bfs, dfs
from nqueens_viz.cli import count
from nqueens_viz.feature import all_commands
from nqueens_viz.runs.counted.census import head_start
from nqueens_viz.runs.counted.depth_first import DepthFirst
from tests.oracle import DATA, brute_force, is_solution, records


def jsonl(text):
    return [json.loads(line) for line in text.splitlines()]


def boards(text):
    return [tuple(map(int, line.split())) for line in text.splitlines()]


@pytest.mark.parametrize("name", ["dfs", "bfs"])
def test_the_whole_four_queens_trace(run, name):
    assert run(f"trace 4 -a {name} --format jsonl") == (
        0,
        (DATA / f"trace-4-{name}.jsonl").read_text(),
        "",
    )


def test_trace_from_limit_and_first(run):
    whole = records("trace-4-dfs.jsonl")
    assert jsonl(run("trace 4 --from 10 --limit 5 --format jsonl")[1]) == whole[9:14]
    assert jsonl(run("trace 4 --first --format jsonl")[1]) == whole[:31]
    assert jsonl(run("trace 4 --from 32 --first --format jsonl")[1])[-1]["queens"] == [3, 1, 4, 2]
    assert run("trace 4 --limit 0 --format jsonl") == (0, "", "")


def test_trace_frontier_is_the_real_queue_cut_to_its_ends(run):
    (short,) = jsonl(run("trace 4 -a bfs --from 11 --limit 1 --frontier --format jsonl")[1])
    assert short["frontier_nodes"] == [[2], [3], [4], [1, 3], [1, 4]]
    (long,) = jsonl(run("trace 8 -a bfs --from 9000 --limit 1 --frontier --format jsonl")[1])
    assert len(long["frontier_nodes"]) + long["frontier_omitted"] == long["frontier"] > 500
    assert "(2) (3) (4) (1, 3) (1, 4)" in run("trace 4 -a bfs --frontier")[1]


def test_csv_has_the_same_fields(run):
    rows = list(csv.DictReader(io.StringIO(run("trace 4 --format csv --notation chess")[1])))
    assert [rows[2][name] for name in ("kind", "queens", "reason", "attacker")] == [
        "reject",
        "1 2",
        "diagonal",
        "1",
    ]
    (row,) = csv.DictReader(io.StringIO(run("stats 3 -a bfs --format csv")[1]))
    assert (row["first_solution_step"], row["levels"]) == ("", "1 3 2 0")


def test_bfs_never_reads_as_walking_back(run):
    assert "backtrack" not in run("trace 4 -a bfs")[1].lower()


def test_trace_runs_on_past_the_head_start(run):
    reach = DepthFirst(head_start(Puzzle(13))).last
    steps = jsonl(run(f"trace 13 --from {reach - 2} --limit 6 --format jsonl")[1])
    assert [each["step"] for each in steps] == list(range(reach - 2, reach + 4))


@pytest.mark.parametrize(
    "command",
    [
        "trace 16 --from 2 --limit 3",
        "trace 16 -a bfs --from 2 --limit 3",
        "solve 16 --first -a bfs",
        "solve 16 --index 2",
    ],
)
def test_what_lies_near_the_start_never_waits_for_the_count(run, monkeypatch, command):
    monkeypatch.setattr("nqueens_viz.runs.cache.count", None)
    code, out, _ = run(command)
    assert code == 0 and out


@pytest.mark.thorough
def test_stats_are_the_reference_totals(run):
    expected = [row for row in records("totals.jsonl") if row["n"] <= 11]
    for row in expected:
        events = (dfs if row["algorithm"] == "dfs" else bfs)(row["n"])
        step = row["first_solution_step"]
        kinds = Counter(event.kind for event in islice(events, step or 0))
        row["first_solution_nodes"] = step and 1 + kinds["place"]
        row["first_solution_tested"] = step and kinds["place"] + kinds["reject"]
    assert jsonl(run("stats", *range(1, 12), "--format jsonl")[1]) == expected
    assert "19,926" in run("stats 8")[1]


def test_variants_reach_every_command(run):
    assert jsonl(run("stats 8 --tree permutation -a dfs --format jsonl")[1])[0]["tested"] == 5508
    assert (
        jsonl(run("trace 8 -a bfs --goal-test generate --first --from 15000 --format jsonl")[1])[
            -1
        ]["tested"]
        == 13316
    )
    expected = brute_force(Puzzle(7, blocked=[(2, 5)], pins=[(1, 2)]))
    assert boards(run("solve 7 --pin 1,2 --block 2,5")[1]) == expected
    assert run("count 7 --pin 1,2 --block 2,5")[1] == f"{len(expected)}\n"
    assert run("count --board -", stdin=b".Q..\n....\n....\n*...\n")[1] == "1\n"


def test_solve(run):
    found = boards(run("solve 8")[1])
    assert found == brute_force(Puzzle(8)) == boards(run("solve 8 -a bfs")[1])
    assert boards(run("solve 8 --index 92")[1]) == found[-1:]
    assert boards(run("solve 8 --limit 3")[1]) == found[:3]
    distinct = boards(run("solve 8 --distinct")[1])
    assert len(distinct) == 12
    assert boards(run("solve 8 --distinct --index 12")[1]) == distinct[-1:]
    assert is_solution(boards(run("solve 13 --index 73712")[1])[0], 13)


def test_no_solution_is_not_an_error_and_a_limit_is_not_no_solution(run):
    assert run("solve 3") == run("solve 8 --pin 1,1 --pin 2,2") == (0, "", "no solution\n")
    assert run("solve 4 --limit 0") == (0, "", "")


@pytest.mark.parametrize("form", ["text", "board", "jsonl"])
@pytest.mark.parametrize("n", [1, 3, 6, 10])
def test_check_reads_back_what_solve_writes(run, n, form):
    code, _, error = run(f"check {n} -", stdin=run(f"solve {n} --format {form}")[1].encode())
    assert code == 0 and "Skipped" not in error and error.count("\n") == (n != 3)


def test_check_marks_a_wrong_list(run):
    code, out, _ = run("check 5 --format json -", stdin=b"1 3 5 2 4\n1 3 5 4 2\n1 3 5 2 4\n")
    report = json.loads(out)
    assert code == 1
    assert [report[name] for name in ("valid", "invalid", "duplicate", "missing")] == [1, 1, 1, 9]
    assert "row 1, column 1 and row 4, column 4 attack" in report["mistakes"][0]["message"]
    assert json.loads(run("check 8 - --format json")[1])["first_missing"] == [
        list(each) for each in brute_force(Puzzle(8))[:20]
    ]


def test_count_reads_like_a_contest_judge_and_counts_each_n_once(run, monkeypatch):
    asked, real = [], count.count_solutions
    monkeypatch.setattr(
        count, "count_solutions", lambda puzzle, bar: asked.append(puzzle.n) or real(puzzle, bar)
    )
    assert run("count", stdin=b"1 8\r\n5 8\n0 4\n") == (0, "1\n92\n10\n92\n", "")
    assert asked == [1, 8, 5]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("trace 17", "from 1 to 16"),
        ("trace 0", "from 1 to 16"),
        ("stats -3", "from 1 to 16"),
        ("solve eight", '"eight"'),
        ("trace", "N is missing"),
        ("trace 4 --from 79", "1 to 78"),
        ("trace 4 --from 0", "1 or more"),
        ("trace 4 --limit x", "whole number"),
        ("trace 4 -a worst", "dfs, bfs, lifo, best"),
        ("solve 4 --maximize", "without costs"),
        ("solve 4 --random-costs 1 --cost-rows 1", "one way only"),
        ("solve 4 --cost-rows 1,2/3,4", "2 by 2"),
        ("solve --costs - --board -", "Only one file"),
        ("stats 4 --max-steps 0", "1 or more"),
        ("--compare dfs,bfs:some", ":forward"),
        ("trace 4 --prune none --max-steps 9 --from 10", "stopped at its limit"),
        ("solve 4 --index 3", "from 1 to 2"),
        ("solve 8 --distinct --index 13", "from 1 to 12"),
        ("solve 3 --index 1", "none at all"),
        ("count 4 --block 5,1", "off the board"),
        ("count 4 --block 5", "ROW,COLUMN"),
        ("count 4 --pin 1,1 --pin 1,2", "Row 1"),
        ("count 5 --board -", "4 by 4"),
        ("check 4 nowhere.txt", "nowhere.txt: There is no such file"),
        ("solve --board .", "cannot be read"),
        ("check 4", "N is missing"),
        ("solv 4", "trace, stats"),
        ("trace 4 --fast", "--fast"),
        ("-n 4 --step 79", "0 to 78"),
        ("--speed nan", "0.25 or more"),
        ("--lesson nothing", "no such file"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(run, command, cause):
    code, out, error = run(command, stdin=b"....\n" * 4)
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert cause in error


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("command", ["", *all_commands()])
def test_help_has_examples(run, command, language):
    code, out, _ = run(f"{command} --lang {language} --help")
    assert code == 0
    assert f"\n  nqueens-viz {command}" in out


def test_version(run):
    assert run("--version")[:2] == (0, "nqueens-viz 1.1.0\n")


@pytest.mark.parametrize("name", ["dfs", "bfs", "best"])
def test_solve_with_costs_prints_only_the_best(run, name):
    command = f"solve 5 -a {name} --random-costs 2"
    assert jsonl(run(command, "--format jsonl")[1]) == [{"queens": [3, 5, 2, 4, 1], "cost": 15}]
    assert run(command)[1] == "3 5 2 4 1\ncost 15\n"
    assert run(f"solve 3 -a {name} --random-costs 2") == (0, "", "no solution\n")
    report = json.loads(run("check 5 - --format json", stdin=run(command)[1].encode())[1])
    assert (report["valid"], report["invalid"]) == (1, 0)


def test_count_and_check_are_about_legal_boards_and_solve_follows_the_search(run):
    assert run("count 8 --random-costs 1 --prune forward --max-steps 5") == (0, "92\n", "")
    assert run("check 4 - --random-costs 1 --prune none", stdin=b"2413\n3142")[0] == 0
    for flags in ("--distinct", "--index 7", "--limit 2", "--distinct --index 3", "--first"):
        assert run(f"solve 7 -a best --prune forward {flags}") == run(f"solve 7 {flags}")


def test_new_csv_columns_go_last_and_stats_still_gives_two_searches(run):
    header = run("trace 4 --random-costs 1 --frontier --format csv")[1].splitlines()[0]
    assert header.endswith("solutions,frontier_nodes,frontier_omitted,bound,best")
    rows = run("stats 4 --random-costs 1 --format csv")[1].splitlines()
    newest = "first_solution_nodes,first_solution_tested"
    assert rows[0].endswith(f"levels,best,{newest}")
    assert [row[2:5] for row in rows[1:]] == ["dfs", "bfs"]
    cut_short = run("stats 4 --random-costs 1 --max-steps 9 --format csv")[1].splitlines()
    assert cut_short[0].endswith(f"levels,best,complete,{newest}")
    assert cut_short[1].endswith(",False,,")


@pytest.mark.parametrize(
    "search", ["6 --prune none", "6 -a best", "8 --random-costs 1", "8 -a bfs --random-costs 1"]
)
@pytest.mark.parametrize(
    "command", ["solve", "stats", "trace", "solve --index 3", "stats --format csv"]
)
def test_a_run_cut_short_never_reads_as_an_answer(run, command, search):
    code, out, error = run(command, search, "--max-steps 150")
    assert code == 2 and "limit of 150 steps" in error
    assert "no solution" not in out + error


def test_a_run_cut_short_gives_what_it_has(run, tmp_path):
    (record,) = jsonl(run("solve 8 --random-costs 1 --max-steps 1200 --format jsonl")[1])
    assert record == {"queens": [1, 5, 8, 6, 3, 7, 2, 4], "cost": 41, "complete": False}
    (record,) = jsonl(run("stats 8 -a best --max-steps 99 --format jsonl")[1])
    assert (record["steps"], record["complete"]) == (99, False)
    assert run("trace 8 -a best --max-steps 99 --limit 99")[0] == 0
    assert run("export 8 -a best --max-steps 99 --view tree -o", tmp_path / "a.svg")[0] == 2
    assert "The search is not finished" in (tmp_path / "a.svg").read_text("utf-8")
