"""Compare's sentence. Its conclusion is drawn from the numbers, whichever two searches they are."""

from collections.abc import Sequence

from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Ending, best_sum
from nqueens_viz.runs.timeline import Side
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.narration import Sentence, capitalised, side_name


def narrate_pair(canvas: Canvas, state: State) -> Sentence:
    say, timeline, theme = canvas.say, state.timeline, canvas.theme
    snapshots = timeline.snapshots(state.position)
    names = [side_name(canvas, state, index) for index in range(2)]
    tests, found = [each.tested for each in snapshots], [each.solutions for each in snapshots]
    bests = [best_sum(side.run, now) for side, now in zip(timeline.sides, snapshots, strict=True)]

    def said(key: str, values: Sequence[int], larger_first: bool = False, **fields: object) -> str:
        one, other = (1, 0) if larger_first and values[1] > values[0] else (0, 1)
        sides = {"one": names[one], "other": names[other], "a": values[one], "b": values[other]}
        return capitalised(say(key, **sides, **fields))

    if not state.position:
        return Sentence("queen", theme.ink, say("pair.start"), say("pair.idea"))
    if not timeline.is_end(state.position):
        detail = said("pair.found", found, tests=max(tests))
        if state.puzzle.costs:
            a, b = (say("pair.no_best") if each is None else each for each in bests)
            detail = say("pair.bests", tests=max(tests), one=names[0], other=names[1], a=a, b=b)
        for name, side, now in zip(names, timeline.sides, snapshots, strict=True):
            if now == side.final and now.tested < max(tests):
                key = _stopped(side) if side.ending is Ending.CUT_SHORT else "pair.ended"
                detail = capitalised(say(key, name=name, tests=now.tested))
        if state.external:  # what a program holds in memory is not known
            return Sentence("queen", theme.ink, detail)
        main = said("pair.holding", [each.frontier for each in snapshots])
        return Sentence("queen", theme.ink, main, detail)
    for name, side in zip(names, timeline.sides, strict=True):
        if side.ending is Ending.CUT_SHORT:
            main = capitalised(say(_stopped(side), name=name, tests=side.final.tested))
            if side.run.failure:
                return Sentence("question", theme.bad, main, say(side.run.failure.cause))
            if all(each.ending is Ending.CUT_SHORT for each in timeline.sides):
                main = say("pair.both_stopped")
            return Sentence("question", theme.bad, main, said("pair.so_far", found))
    if state.external:
        if tests[0] == tests[1] and found[0] == found[1]:
            main = say("pair.same" if found[0] else "pair.none", tests=tests[0], count=found[0])
            return Sentence("flag", theme.ink, main)
        main = said("pair.tests", tests, larger_first=True)
        return Sentence("flag", theme.ink, main, said("pair.solutions_found", found))
    peaks = [side.run.peak(side.final.step) for side in timeline.sides]
    memory = said("pair.peaks", peaks, larger_first=True)
    if peaks[0] == peaks[1]:
        memory = say("pair.same_peaks", count=peaks[0])
    if all(side.stops_at_first for side in timeline.sides):
        slower, quicker = (
            side.run.algorithm.frontier
            for side in sorted(timeline.sides, key=lambda e: -e.final.tested)
        )
        is_by_levels = tests[0] != tests[1] and slower is Frontier.QUEUE is not quicker
        why = say("pair.first_why", name=names[tests[1] > tests[0]]) if is_by_levels else memory
        return Sentence("flag", theme.good, said("pair.first", tests), why)
    if bests[0] is not None and bests[0] == bests[1]:
        main = (
            said("pair.tests", tests, larger_first=True)
            if tests[0] != tests[1]
            else say("pair.same_tests", tests=tests[0])
        )
        return Sentence(
            "flag", theme.good, main, say("pair.same_best", best=bests[0], memory=memory)
        )
    if found[0] != found[1]:
        main = said("pair.tests", tests, larger_first=True)
        return Sentence("flag", theme.ink, main, said("pair.solutions_found", found))
    if tests[0] != tests[1]:
        return Sentence("flag", theme.good, said("pair.tests", tests, larger_first=True), memory)
    detail = say("pair.same" if found[0] else "pair.none", tests=tests[0], count=found[0])
    return Sentence("flag", theme.good, memory, detail)


def _stopped(side: Side) -> str:
    return "pair.failed" if side.run.failure else "pair.stopped"
