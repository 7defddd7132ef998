"""Steps and runs as records and as columns. Users' scripts rely on these field names."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from nqueens_viz.files.expansions import Expansion
from nqueens_viz.language.catalogue import Message, Words
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.algorithms import EXTERNAL, Algorithm
from nqueens_viz.runs.run import Run, Snapshot, best_sum, first_solution, mistake_at
from nqueens_viz.search.events import Kind, Queens, Reason
from nqueens_viz.search.puzzle import first_clash

Record = dict[str, object]
COUNTERS = ("tested", "placed", "rejected", "backtracks", "solutions")
TRACE_FIELDS = ("step", "kind", "queens", "reason", "attacker", "frontier", *COUNTERS)
FRONTIER_FIELDS = ("frontier_nodes", "frontier_omitted")
COST_FIELDS = ("bound", "best")
FRONTIER_ENDS = 8  # a longer frontier is cut to this many nodes at each end
LIVE_ENDS = 32  # the same for an expansion's frontier; enough to write 6 queens in full
EXPANSION_FIELDS = (
    "expansion",
    "step",
    "queens",
    "children",
    "solution",
    "tested",
    "frontier",
    *FRONTIER_FIELDS,
)
EXPANSION_COST_FIELDS = (
    *COST_FIELDS,
    "dropped",
    "cut",
    "children_bounds",
    "cut_bounds",
    "frontier_bounds",
)


def frontier_ends(
    frontier: Sequence[Queens], each_end: int = FRONTIER_ENDS
) -> tuple[list[Queens], int]:
    """Return the nodes at both ends of a frontier, and how many were left out between them."""
    omitted = len(frontier) - 2 * each_end
    if omitted > 0:
        return [*frontier[:each_end], *frontier[-each_end:]], omitted
    return list(frontier), 0


def frontier_text(nodes: list[Queens], omitted: int, name: Callable[[Queens], str]) -> str:
    names = [name(node) for node in nodes]
    if omitted:
        names.insert(len(names) // 2, f"...{omitted:,}...")
    return " ".join(names) or "-"


def trace_record(run: Run, snapshot: Snapshot, with_frontier: bool) -> Record:
    record: Record = {"step": snapshot.step, "kind": snapshot.kind, "queens": snapshot.queens}
    if snapshot.event and snapshot.event.reason:
        record["reason"] = snapshot.event.reason
        if snapshot.kind is Kind.REJECT:
            record["attacker"] = snapshot.event.attacker
    record["frontier"] = snapshot.frontier
    record |= _counters(snapshot)
    if with_frontier:
        record |= zip(FRONTIER_FIELDS, frontier_ends(run.frontier(snapshot.step)), strict=True)
    if run.algorithm.name == EXTERNAL and snapshot.kind is Kind.PLACE:
        record["mistake"] = mistake_at(run, snapshot)
    if run.puzzle.costs:
        record |= {"bound": bound_at(run, snapshot), "best": best_sum(run, snapshot)}
    return record


def bound_at(run: Run, snapshot: Snapshot) -> int | None:
    """Return the bound of the step's node, or None if it was rejected for another reason."""
    has_none = snapshot.event and snapshot.event.reason not in (None, Reason.BOUND)
    return None if has_none else run.puzzle.bound(snapshot.queens)


def live_ends(expansion: Expansion) -> tuple[list[Queens], int]:
    return frontier_ends(expansion.run.frontier(expansion.end.step), LIVE_ENDS)


def expansion_record(expansion: Expansion) -> Record:
    run, end = expansion.run, expansion.end
    live, omitted = live_ends(expansion)
    record: Record = {
        "expansion": expansion.number,
        "step": expansion.steps[0].step,
        "queens": expansion.queens,
        "children": expansion.children,
        "solution": expansion.solution,
        "tested": end.tested,
        "frontier": end.frontier,
        "frontier_nodes": live,
        "frontier_omitted": omitted,
    }
    if run.puzzle.costs:
        bound = run.puzzle.bound
        record |= {
            "bound": bound(expansion.queens),
            "best": best_sum(run, end),
            "dropped": expansion.is_dropped,
            "cut": expansion.cut,
            "children_bounds": tuple(map(bound, expansion.children)),
            "cut_bounds": tuple(map(bound, expansion.cut)),
            "frontier_bounds": tuple(map(bound, live)),
        }
    return record


def stats_record(run: Run) -> Record:
    first = first_solution(run)
    record: Record = {
        "n": run.puzzle.n,
        "algorithm": run.algorithm.name,
        "steps": run.final.step,
        **_counters(run.final),
        "peak_frontier": run.peak(run.final.step),
        "first_solution_step": first.step if first else None,
        "levels": tuple(run.tree.levels),
    }
    if run.puzzle.costs:
        record["best"] = best_sum(run, run.final)
    return record


def to_first_record(run: Run) -> Record:
    """Return the work done up to the first solution. As in `levels`, the root counts as a node."""
    first = first_solution(run)
    return {
        "first_solution_nodes": first.placed + 1 if first else None,
        "first_solution_tested": first.tested if first else None,
    }


def _counters(snapshot: Snapshot) -> Record:
    return {name: getattr(snapshot, name) for name in COUNTERS}


class Writing(NamedTuple):
    """The language and notation in which a table's cells are written."""

    say: Words
    notation: Notation
    node: Callable[[Queens], str]


class Column(NamedTuple):
    heading: Callable[[Run], str | Message]
    value: Callable[[Run, Snapshot, Writing], str | int | None]
    applies: Callable[[Run], object] = lambda run: True


def event_name(algorithm: Algorithm, kind: Kind | None, say: Words) -> str:
    """Return the event's name, as this algorithm words it: BFS, for one, never walks back up."""
    if kind is Kind.BACKTRACK:
        return say(algorithm.word("backtrack"))
    if kind is Kind.PLACE:
        return say(algorithm.word("place_event"))
    return say(f"event.{kind or 'start'}")


def _why(run: Run, now: Snapshot, writing: Writing) -> str:
    say, row = writing.say, writing.notation.row
    if mistake := mistake_at(run, now):
        return say(f"mistake.{mistake}")
    if not (now.event and now.event.reason):
        return ""
    _, queens, reason, attacker = now.event
    if attacker and run.puzzle.prune == "none" and (clash := first_clash(queens)):
        attacked, _ = clash
        return say(f"reason.pair_{reason}", row=row(attacker), other=row(attacked))
    return say(f"reason.{reason}", row=row(attacker or 1))


def _has_costs(run: Run) -> bool:
    return bool(run.puzzle.costs)


COLUMNS = {
    "step": Column(lambda run: "log.step", lambda run, now, _: now.step),
    "event": Column(
        lambda run: "log.event", lambda run, now, how: event_name(run.algorithm, now.kind, how.say)
    ),
    "node": Column(lambda run: "log.node", lambda run, now, how: how.node(now.queens)),
    "why": Column(lambda run: "log.why", _why),
    "tested": Column(lambda run: "counter.tested", lambda run, now, _: now.tested),
    "frontier": Column(
        lambda run: run.algorithm.word("frontier"), lambda run, now, _: now.frontier
    ),
    "bound": Column(lambda run: "log.bound", lambda run, now, _: bound_at(run, now), _has_costs),
    "best": Column(lambda run: "log.best", lambda run, now, _: best_sum(run, now), _has_costs),
}
WHAT_HAPPENED = ("step", "event", "node", "why")
SUMS = ("bound", "best")


class StepTable:
    """A table of steps, with those of the named columns that apply to the run."""

    def __init__(self, run: Run, names: Iterable[str], writing: Writing) -> None:
        self._writing = writing
        self.names = [name for name in names if COLUMNS[name].applies(run)]
        self.headings = [writing.say(COLUMNS[name].heading(run)) for name in self.names]

    def values(self, run: Run, now: Snapshot) -> list[str | int | None]:
        return [COLUMNS[name].value(run, now, self._writing) for name in self.names]

    def texts(self, run: Run, now: Snapshot) -> list[str]:
        values = self.values(run, now)
        return [f"{value:,}" if isinstance(value, int) else value or "" for value in values]
