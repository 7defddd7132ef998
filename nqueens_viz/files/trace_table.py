"""A step as a record, and a run as a record: the fields that scripts rely on."""

from collections.abc import Callable

from nqueens_viz.runs.counted.run import Timeline
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind, Queens

Record = dict[str, object]
COUNTERS = ("tested", "placed", "rejected", "backtracks", "solutions")
TRACE_FIELDS = ("step", "kind", "queens", "reason", "attacker", "frontier", *COUNTERS)
FRONTIER_FIELDS = ("frontier_nodes", "frontier_omitted")
FRONTIER_ENDS = 8  # a frontier longer than twice this is cut to its ends


def frontier_ends(
    line: Timeline, snapshot: Snapshot, each_end: int = FRONTIER_ENDS
) -> tuple[list[Queens], int]:
    """The path or queue, oldest first, and how many nodes were left out of its middle."""
    size = line.frontier(snapshot)
    omitted = max(0, size - 2 * each_end)
    kept = [*range(each_end), *range(size - each_end, size)] if omitted else range(size)
    return [line.frontier_node(snapshot, index) for index in kept], omitted


def frontier_text(nodes: list[Queens], omitted: int, name: Callable[[Queens], str]) -> str:
    names = [name(node) for node in nodes]
    if omitted:
        names.insert(len(names) // 2, f"...{omitted:,}...")
    return " ".join(names) or "-"


def trace_record(line: Timeline, snapshot: Snapshot, with_frontier: bool) -> Record:
    record: Record = {"step": snapshot.step, "kind": snapshot.kind, "queens": snapshot.queens}
    if snapshot.event and snapshot.kind is Kind.REJECT:
        record |= {"reason": snapshot.event.reason, "attacker": snapshot.event.attacker}
    record["frontier"] = line.frontier(snapshot)
    record |= _counters(snapshot)
    if with_frontier:
        record |= zip(FRONTIER_FIELDS, frontier_ends(line, snapshot), strict=True)
    return record


def stats_record(line: Timeline) -> Record:
    return {
        "n": line.puzzle.n,
        "algorithm": line.name,
        "steps": line.reach,
        **_counters(line.at(line.reach)),
        "peak_frontier": line.peak,
        "first_solution_step": line.first_solution_step,
        "levels": tuple(line.census.levels),
    }


def _counters(snapshot: Snapshot) -> Record:
    return {name: getattr(snapshot, name) for name in COUNTERS}
