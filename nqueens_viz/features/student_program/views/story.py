"""The sentence for a step of a student's search, where it differs from one of ours."""

from bisect import bisect_left
from operator import attrgetter

from nqueens_viz.features.student_program.program import Skip, StudentSearch
from nqueens_viz.features.student_program.views.headline import color_of
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import message
from nqueens_viz.runs.run import Ending, MistakeKind, Run, mistake_at
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import attack_on, first_clash
from nqueens_viz.state import play_speed
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.narration import Sentence, narrate, node_name, summary


def narrate_program(canvas: Canvas, state: State, shown: StudentSearch) -> Sentence:
    say, theme = canvas.say, canvas.theme
    run, now = shown.run, state.snapshot
    if now.step == run.final.step and shown.question is not None:
        return Sentence(
            "question", theme.ink, say("own.asks", name=shown.program.name), shown.question
        )
    if shown.no_tree:
        return Sentence("question", theme.ink, say("verdict.no_tree"), say(shown.no_tree))
    if now.step == run.final.step and run.failure:
        main = say("own.stopped", name=shown.program.name, count=now.placed)
        color = color_of(canvas, shown)
        icon = "cross" if color == theme.bad else "flag"
        return Sentence(icon, color, main, say(run.failure.cause))
    if play_speed.is_too_quick_to_read(state):
        return summary(canvas, state)
    if mistake := mistake_at(run, now):
        return _mistake(canvas, run, now, mistake)
    if skip := shown.skip_at(now.step):
        return _passed_over(canvas, skip)
    notes = shown.verdict.notes if shown.verdict else ()
    if now.step == run.final.step and run.ending is Ending.FINISHED:
        main = say("own.ended", name=shown.program.name, count=now.solutions)
        if mistakes := len(run.mistakes):
            detail = say("own.mistakes", count=mistakes, placed=now.placed)
            return Sentence("flag", theme.bad, main, detail)
        if shown.verdict:
            fact = shown.skipped or next(iter(notes), None)
            return Sentence("flag", color_of(canvas, shown), main, say(fact) if fact else "")
        detail = say(shown.skipped or message("own.no_mistakes", placed=now.placed))
        return Sentence("flag", theme.ink, main, detail)
    sentence = narrate(canvas, state)
    if not now.step:
        return sentence._replace(detail=say(run.algorithm.word("fits")))
    if now.kind is Kind.PLACE and (attacked := _attacked(canvas, now.queens)):
        return sentence._replace(main=attacked, detail=say("verdict.placed_attacked"))
    if now.kind is Kind.PLACE and first_clash(now.queens):
        return sentence._replace(detail=say("own.beneath_mistake"))
    return sentence._replace(detail=_skipped(canvas, shown, now.step) or sentence.detail)


def _passed_over(canvas: Canvas, skip: Skip) -> Sentence:
    say, notation = canvas.say, canvas.notation
    square = {"row": notation.row(len(skip.queens)), "column": notation.column(skip.queens[-1])}
    detail = say("verdict.lost" if skip.solutions else "verdict.none_lost", count=skip.solutions)
    return Sentence("minus", canvas.theme.accents[1], say("verdict.passed_over", **square), detail)


def _attacked(canvas: Canvas, queens: Queens) -> str:
    """Return the sentence that names the last queen's attacker, or nothing if she is safe."""
    if not (conflict := attack_on(queens[:-1], queens[-1])):
        return ""
    notation = canvas.notation
    square = {"row": notation.row(len(queens)), "column": notation.column(queens[-1])}
    return canvas.say("own.attacked", attacker=notation.row(conflict.attacker or 1), **square)


def _mistake(canvas: Canvas, run: Run, now: Snapshot, kind: MistakeKind) -> Sentence:
    say, queens = canvas.say, now.queens
    if kind is MistakeKind.ATTACKED:
        return Sentence("cross", canvas.theme.bad, _attacked(canvas, queens), say("own.kept"))
    main = say("own.repeated", node=node_name(canvas, queens))
    detail = say("own.first_placed", step=run.tree.test_step(queens))
    return Sentence("cross", canvas.theme.bad, main, detail)


def _skipped(canvas: Canvas, shown: StudentSearch, step: int) -> str:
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
