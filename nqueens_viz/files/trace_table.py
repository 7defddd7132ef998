"""Steps, expansions and runs as dictionaries. Users' scripts rely on these field names."""

from collections.abc import Callable, Sequence

from nqueens_viz.files.expansions import Expansion
from nqueens_viz.runs.algorithms import EXTERNAL
from nqueens_viz.runs.run import Run, best_sum, first_solution, mistake_at
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind, Queens, Reason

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
