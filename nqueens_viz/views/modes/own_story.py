"""The sentence for a step of a student's search, where it differs from one of ours."""

from bisect import bisect_left
from operator import attrgetter

from nqueens_viz.answers.own import Own
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import message
from nqueens_viz.runs.run import Ending, MistakeKind, Run, mistake_at
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind
from nqueens_viz.search.puzzle import attack_on, first_clash
from nqueens_viz.state import play_speed
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.narration import Sentence, narrate, node_name, summary


def narrate_own(canvas: Canvas, state: State, shown: Own) -> Sentence:
    say, theme = canvas.say, canvas.theme
    run, now = shown.run, state.snapshot
    if now.step == run.final.step and shown.question is not None:
        return Sentence(
            "question", theme.ink, say("own.asks", name=shown.program.name), shown.question
        )
    if now.step == run.final.step and run.failure:
        key = "own.stopped" if now.step else "own.nothing_to_show"
        main = say(key, name=shown.program.name, count=now.placed)
        return Sentence("cross", theme.bad, main, say(run.failure.cause))
    if play_speed.is_too_quick_to_read(state):
        return summary(canvas, state)
    if mistake := mistake_at(run, now):
        return _mistake(canvas, run, now, mistake)
    if now.step == run.final.step and run.ending is Ending.FINISHED:
        main = say("own.ended", name=shown.program.name, count=now.solutions)
        if mistakes := len(run.mistakes):
            detail = say("own.mistakes", count=mistakes, placed=now.placed)
            return Sentence("flag", theme.bad, main, detail)
        detail = say(shown.skipped or message("own.no_mistakes", placed=now.placed))
        return Sentence("flag", theme.good, main, detail)
    sentence = narrate(canvas, state)
    if not now.step:
        return sentence._replace(detail=say(run.algorithm.word("fits")))
    if now.kind is Kind.PLACE and first_clash(now.queens):
        return sentence._replace(detail=say("own.beneath_mistake"))
    return sentence._replace(detail=_skipped(canvas, shown, now.step) or sentence.detail)


def _mistake(canvas: Canvas, run: Run, now: Snapshot, kind: MistakeKind) -> Sentence:
    say, notation, queens = canvas.say, canvas.notation, now.queens
    if kind is MistakeKind.ATTACKED and (conflict := attack_on(queens[:-1], queens[-1])):
        square = {"row": notation.row(len(queens)), "column": notation.column(queens[-1])}
        main = say("own.attacked", attacker=notation.row(conflict.attacker or 1), **square)
        return Sentence("cross", canvas.theme.bad, main, say("own.kept"))
    main = say("own.repeated", node=node_name(canvas, queens))
    detail = say("own.first_placed", step=run.tree.test_step(queens))
    return Sentence("cross", canvas.theme.bad, main, detail)


def _skipped(canvas: Canvas, shown: Own, step: int) -> str:
    first = bisect_left(shown.skips, step, key=attrgetter("step"))
    here = [each for each in shown.skips[first : first + MAX_N] if each.step == step]
    if not here:
        return ""
    names = [canvas.notation.column(each.queens[-1]) for each in here]
    columns = canvas.say("sheet.comma").join(names)
    where = {"row": canvas.notation.row(len(here[0].queens)), "columns": columns}
    counts = [each.solutions for each in here]
    if None in counts:
        return canvas.say("own.untried_uncounted", **where)
    return canvas.say("own.untried", solutions=sum(filter(None, counts)), **where)
