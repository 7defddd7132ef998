"""The sentence of a local search: why the last move was made, and what is looked at next."""

from functools import partial

from nqueens_viz.features.local_search import mode
from nqueens_viz.features.local_search.mode import walk_in
from nqueens_viz.features.local_search.search.methods import odds, temperature
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.features.local_search.views.board import LARGEST_NUMBERED
from nqueens_viz.features.local_search.walk import Step, Walk, board_at
from nqueens_viz.state import playback
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.narration import Sentence


def narrate_move(canvas: Canvas, state: State) -> Sentence:
    say, walk, position = canvas.say, walk_in(state), state.position
    method = state.search.get(LocalSearch).method
    if not walk.start:
        return Sentence(
            "queen", canvas.accent, say("repair.working", n=state.n), say(f"rule.{method}")
        )
    if mode.carried(state):
        count = mode.board_in_sight(state).pairs
        return Sentence(
            "queen", canvas.accent, say("repair.pairs", count=count), say("repair.let_go")
        )
    pairs = say("repair.pairs", count=walk.pairs[position])
    if state.has_open_question and not position:
        return Sentence("queen", canvas.accent, pairs, say(f"rule.{method}"))
    if walk.is_end(position):
        return _ending(canvas, state)
    if playback.is_too_quick_to_read(state):
        cooling = say("repair.cooling", temperature=f"{temperature(position + 1):.2f}")
        detail = cooling if method is Method.ANNEAL else say(f"rule.{method}")
        return Sentence("play", canvas.accent, pairs, detail)
    if not position:
        if method is Method.HILL:
            pairs = say("repair.first_climb", pairs=pairs, fewest=walk.pairs[1])
        return Sentence("queen", canvas.accent, pairs, _looking_ahead(canvas, state))
    step = walk.step_to(position)
    icon, color = (
        ("right", canvas.accent) if step.tried == step.landed else ("cross", canvas.theme.bad)
    )
    return Sentence(icon, color, _why(canvas, state, step), _looking_ahead(canvas, state))


def _why(canvas: Canvas, state: State, step: Step) -> str:
    method, notation = state.search.get(LocalSearch).method, canvas.notation
    say = partial(canvas.say, row=notation.row(step.row), column=notation.column(step.tried))
    board = board_at(walk_in(state), state.position - 1)
    if method is Method.MIN_CONFLICTS:
        key = "repair.stayed" if step.landed == step.left else "repair.settled"
        return say(key, count=board.attackers(step.row, step.landed))
    if method is Method.HILL:
        key = "repair.climbed" if step.after < step.before else "repair.level"
        return say(key, before=step.before, count=step.after)
    worse_by = board.change(step.row, step.tried)
    if worse_by <= 0:
        return say("repair.better" if worse_by else "repair.no_worse", count=-worse_by)
    key = "repair.risked" if step.landed == step.tried else "repair.refused"
    return say(key, count=worse_by, chance=_percent(odds(worse_by, state.position)))


def _percent(share: float) -> str:
    if share < 0.001:
        return "< 0.1%"
    return f"{share:.0%}" if share >= 0.1 else f"{share:.1%}"


def _looking_ahead(canvas: Canvas, state: State) -> str:
    say, method, walk = canvas.say, state.search.get(LocalSearch).method, walk_in(state)
    if state.n > LARGEST_NUMBERED:
        attacked = len(board_at(walk, state.position).attacked_rows())
        return say("repair.in_red", count=attacked, n=state.n)
    if method is Method.HILL:
        return say("repair.next_climb")
    if method is Method.ANNEAL:
        return say("repair.next_cool", temperature=f"{temperature(state.position + 1):.2f}")
    if tried := walk.next_tried(state.position):
        return say("repair.next_settle", row=canvas.notation.row(tried[0]))
    return say(f"rule.{method}")  # until background work has gone further


def _ending(canvas: Canvas, state: State) -> Sentence:
    say, walk, local_search = canvas.say, walk_in(state), state.search.get(LocalSearch)
    if walk.is_solved:
        main = say("repair.solved", count=walk.last) if walk.last else say("repair.born_solved")
        return Sentence("star", canvas.theme.good, main, say("repair.one_of_many"))
    pairs, detail = walk.pairs[-1], say("repair.no_proof")
    if walk.last == local_search.max_moves:
        main = say("repair.stuck_at_limit", count=pairs, moves=walk.last)
        if local_search.method is not Method.MIN_CONFLICTS and local_search.n > LARGEST_NUMBERED:
            detail = say("repair.too_slow")
    elif local_search.sideways and _is_level(walk, local_search.sideways):
        main = say("repair.stuck_on_level", count=pairs, moves=local_search.sideways)
    elif local_search.n > LARGEST_NUMBERED:  # to look at every move again would take too long
        main = say("repair.stuck", count=pairs)
    else:
        fewest, _ = board_at(walk, walk.last).best_moves()
        main = say("repair.minimum" if fewest > pairs else "repair.plateau", count=pairs)
    return Sentence("flag", canvas.theme.bad, main, detail)


def _is_level(walk: Walk, moves: int) -> bool:
    return walk.last >= moves and walk.pairs[-1 - moves] == walk.pairs[-1]
