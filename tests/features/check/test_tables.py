"""Whatever we print, or ask for on a sheet, we can read."""

import csv
import io
import json
import re

import pytest

from nqueens_viz import Puzzle, bfs, dfs
from nqueens_viz.search.book_numbers import book_number
from nqueens_viz.state import opening
from tests.driver import App
from tests.features.check.test_traces import check, placed, written

PUZZLES = [
    "4",
    "1 -a bfs",
    "2 -a bfs --order right",
    "5 -a lifo --order middle",
    "5 -a best --random-costs 1",
    "5 -a bfs --random-costs 2 --goal-test generate --prune forward",
    "3 -a bfs --prune none",
    "4 -a bfs --pin 1,2 --first",
    "10 --first",
]
LOOKS = [
    "",
    "--format csv",
    "--format jsonl",
    "--lang zh --notation chess",
    "--notation zero",
]
NODE = re.compile(r"\([0-9, ]*\)")


def marks(run, flags, text):
    code, out, error = check(run, f"{flags} --format json", text)
    assert code < 2, error
    return code, json.loads(out)["valid"]


def placements(run, flags):
    return run(f"trace {flags} --format jsonl")[1].count('"place"')


@pytest.mark.parametrize("flags", PUZZLES)
@pytest.mark.thorough
def test_our_own_traces_are_right(run, flags):
    count = placements(run, flags)
    for table in ["", "--frontier"] + ["--expansions"] * ("-a" in flags):
        for look in LOOKS:
            text = run(f"trace {flags} {table} {look}")[1]
            assert marks(run, flags, text) == (0, count), (table, look)


def in_excel(cell):
    return re.sub(r"^\(([0-9]+)\)$", r"-\1", cell)


def saved(rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([map(in_excel, row) for row in rows])
    return "\ufeff" + text.getvalue()


def joined(between, change=str):
    return lambda rows: "\n".join(between.join(map(change, row)) for row in rows)


def as_book_numbers(cell):
    def number(found):
        return f"#{book_number(Puzzle(5), tuple(map(int, re.findall('[0-9]', found[0]))))}"

    return NODE.sub(number, cell)


TYPINGS = {
    "tabs": joined("\t"),
    "one space": joined(" "),
    "commas": joined(", "),
    "no heading": lambda rows: joined("  ")(rows[1:]),
    "three columns": lambda rows: joined(" ")([row[:3] for row in rows]),
    "no numbers": lambda rows: joined("\t")([row[1:] for row in rows]),
    "blanks for dashes": joined("   ", lambda cell: cell.strip("-")),
    "no brackets": joined("\t", lambda cell: re.sub("[()]", "", cell.replace(", ", ","))),
    "full width": joined("\t", lambda cell: cell.translate(str.maketrans("(),", "（），"))),
    "book numbers": joined("\t", as_book_numbers),
    "Markdown": lambda rows: "\n".join(f"| {' | '.join(row)} |" for row in rows),
    "named": lambda rows: "Name: Li\nID: 20231234\n\n" + joined("\t")(rows),
    "Excel": lambda rows: saved(rows, ","),
    "Excel with semicolons": lambda rows: saved(rows, ";"),
}


def sheet(run, kind):
    if kind == "nodes":
        nodes = (f"({','.join(map(str, node))})" for node in placed(bfs, 5))
        return [["No.", "Node"], *([str(k), node] for k, node in enumerate(nodes, start=1))]
    text = run("trace 5 -a bfs", "--expansions" if kind == "expansions" else "")[1]
    return [re.split(" {2,}", line) for line in text.splitlines()]


@pytest.mark.parametrize("kind", ["steps", "expansions", "nodes"])
@pytest.mark.parametrize("typing", TYPINGS)
@pytest.mark.thorough
def test_a_sheet_as_a_student_types_it(run, kind, typing):
    rows = sheet(run, kind)
    assert marks(run, "5 -a bfs", TYPINGS[typing](rows)) == (0, 53)
    at = 1 if kind == "nodes" else 2
    row = next(e for e in rows if "(2,5)" in e[at].replace(" ", ""))
    row[at] = re.sub(r"\(2, ?5\)", "(2,3)", row[at])
    assert marks(run, "5 -a bfs", TYPINGS[typing](rows)) == (1, 9)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_saved_log(run, tmp_path, language):
    flags, log = "4 -a lifo --random-costs 1", tmp_path / "log.csv"
    assert run(f"export {flags} --view log --lang {language} -o", log)[0] == 0
    assert marks(run, flags, log.read_text("utf-8")) == (0, placements(run, flags))


@pytest.mark.parametrize("table", ["", "--expansions", "--format csv", "--format jsonl"])
def test_a_trace_from_a_later_step(run, table):
    text = run(f"trace 5 -a bfs --from 40 {table}")[1]
    assert [check(run, f"5 -a bfs {each}", text)[0] for each in ("--from 40", "")] == [0, 1]


def test_the_verdict_says_what_was_not_marked(run):
    out = check(run, "4", run("trace 4")[1].replace("diagonal", "column"))[1]
    assert "is right: 16 nodes" in out and "not the rejects" in out


@pytest.mark.parametrize(("given", "code"), [(11, 1), (12, 0), (30, 0)])
def test_a_limit_asks_for_the_first_nodes_only(run, given, code):
    result = check(run, "8 --limit 12", written(placed(dfs, 8)[:given]))
    assert result[0] == code and ("Nothing after node 12" in result[1]) == (not code)
    assert run("check 4 - --limit 3")[0] == 2


@pytest.mark.parametrize(
    "text",
    [
        "(1) (1,3) (1,4) (1,4,2)\n(2) (2,4) (2,4,1) (2,4,1,3)",
        "() -> (1) -> (1,3) -> (1,4) -> (1,4,2) -> (2) -> (2,4) -> (2,4,1) -> (2,4,1,3)",
        "Nodes: " + json.dumps(placed(dfs, 4)[:8]),
        "".join(f"{node[:-1]} -> {node}\n" for node in placed(dfs, 4)[:8]),
        "".join(f"place ({len(e)},{e[-1]}) {list(e)}\n" for e in placed(dfs, 4)[:8]),
        "a\na,c\na,d\na,d,b\nb\nb,d\nb,d,a\nb,d,a,c",
        written(placed(dfs, 4)[:8]) + "26",
    ],
)
def test_other_ways_to_list_the_nodes(run, text):
    assert marks(run, "4 --first", text) == (0, 8)


@pytest.mark.parametrize(
    "text",
    [
        "(1)\n(1,3) dead end\n(1,4)\n(1,4,2)\n(2)",
        "1 place (1)\n2 reject (1,1)\n3 plcae (1,3)\n4 place (1,4)\n5 place (1,4,2)",
        "1\n3\n4\n2\n2\n4\n1\n3",
        "1, 1 3, 1 4, 1 4 2, 2, 2 4, 2 4 1, 2 4 1 3",
    ],
)
def test_a_doubtful_line_is_never_wrong(run, text):
    assert check(run, "4 --first", text)[0] == 2


@pytest.mark.parametrize("table", ["", "--expansions", "--format csv"])
def test_our_tables_open_in_the_window(run, table):
    app = App().do(opening.drop, "", run(f"trace 4 -a bfs {table}")[1])
    assert "No mistakes in 16 placements." in app.words
