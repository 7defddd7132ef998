"""A student's program in the window: asking to run it, giving it input, and running it again."""

from dataclasses import dataclass, replace

from nqueens_viz.answers.own import Own, Program
from nqueens_viz.files.text_files import half_width
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.moments.moment import Moment
from nqueens_viz.moments.names import Switch
from nqueens_viz.runs.algorithms import USUAL_PAIR
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import choices, display, lessons, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import Launch, State

MOST_OFFERED = 2


@dataclass(frozen=True)
class RunOwn(FileJob[Own]):
    launch: Launch
    limit: int

    def work(self, progress: Progress) -> Own:
        from nqueens_viz.answers.own_opening import open_own  # most windows run no program

        return open_own(self.launch.program, self.limit, progress, is_asking=True)

    def done(self, state: State, result: Own) -> State:
        state = notify(state.with_work(launch=None))
        if result.question is not None:  # the view that the flags asked for waits for the input
            state = display.open_dialog(show(state, result), Dialog.INPUT)
            return state.with_work(asked=self.launch)
        state = show(state, result, self.launch.moment)
        state = notify(state, *result.notes) if result.notes else state
        return playback.play(state, 1) if self.launch.plays else state

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.with_work(launch=None), cause)


def show(state: State, own: Own, moment: Moment | None = None) -> State:
    """Show the search of a student's program.
    A rerun of the same file keeps position and panels.
    """
    old = state.own
    if not moment and old and old.program.path == own.program.path and old.run.final.step:
        search, position = state.search.with_own(own), state.position
        moment = replace(state.moment, search=search, target=0)
        state = choices.show_moment(replace(state, runs=state.runs.copy()), moment)
        return playback.go_to(state, state.timeline.clamp(position))
    state = lessons.close_lesson(choices.leave_attempt(state))
    if not moment:
        search = replace(state.search, pair=USUAL_PAIR)
        view = replace(state.view, shown=state.view.shown - {Switch.PRINTED}, newest=())
        moment = Moment(search, replace(view, enlarged=None))
    return choices.show_moment(replace(state, runs=state.runs.copy()), moment.with_own(own))


def offer(state: State, *paths: str) -> State:
    """Ask whether to run a dropped program, since code runs only when the user says so."""
    if len(paths) > MOST_OFFERED:
        return notify(state, message("program_file.too_many", count=len(paths)))
    return display.open_dialog(state, Dialog.RUN).with_screen(offered=paths)


def launch(state: State, program: Program) -> State:
    return playback.pause(display.close_dialog(state)).with_work(launch=Launch(program))


def run_if_saved(state: State, stamp: int | None) -> State:
    """Rerun the student's program if it was saved again.
    `stamp` is its file's current timestamp.
    """
    own = state.own
    if not own or state.work.launch or stamp in (None, own.stamp, state.work.stamp):
        return state
    return notify(launch(state, own.program._replace(n=None))).with_work(stamp=stamp)


def answer(state: State) -> State:
    """Rerun the program with the typed text as its arguments, or as one more line of input."""
    if not (own := state.own):
        return display.close_dialog(state)
    text = half_width(state.screen.typed)
    if own.lacks_arguments:
        program = own.program._replace(args=text)
    else:
        program = own.program._replace(typed=f"{own.program.typed}{text}\n")
    asked = state.work.asked or Launch(program)
    return display.close_dialog(state).with_work(launch=asked._replace(program=program), asked=None)


def ask_again(state: State) -> State:
    own = state.own
    return launch(state, own.program._replace(typed="", args=None, n=None)) if own else state


def choose_line(state: State, line: int) -> State:
    if not (own := state.own):
        return state
    text = own.run.listing.lines[line - 1].strip()
    return launch(state, own.program._replace(line=line, line_text=text))


def has_mistakes(state: State) -> bool:
    """Return whether Next mistake has anywhere to go."""
    sides = state.timeline.sides
    return bool(_skip_steps(state)) or _has_failed(state) or any(len(e.run.mistakes) for e in sides)


def _skip_steps(state: State) -> list[int]:
    is_alone = len(state.timeline.sides) == 1
    skips = state.own.shown_skips if state.own and is_alone else ()
    return [each.step for each in skips if each.step <= state.timeline.last]


def _has_failed(state: State) -> bool:
    """Return whether the program failed.
    Being stopped by us or waiting for input does not count.
    """
    verdict = state.own.verdict if state.own else None
    is_excused = verdict and not verdict.is_faulty
    return not is_excused and any(side.run.failure for side in state.timeline.sides)


def next_mistake(state: State, direction: int) -> State:
    """Go to a wrong placement or a skipped square, and after the last of them to the failure."""
    if state.work.launch:  # the run on screen is about to be replaced
        return state
    timeline = state.timeline
    stops = [timeline.next_mistake(state.position, direction), *_skip_steps(state)]
    if direction > 0 and _has_failed(state):
        stops.append(timeline.last)
    ahead = [each for each in stops if each is not None and (each - state.position) * direction > 0]
    position = min(ahead, key=lambda each: each * direction, default=None)
    if position is None:
        return notify(state, message("own.no_later" if direction > 0 else "own.no_earlier"))
    shown = state.with_view(shown=state.view.shown - {Switch.PRINTED})
    return playback.animate(playback.go_to(shown, position), state)
