"""Going through all that the page can show. Each function returns what it has drawn."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

from nqueens_viz.features.export import actions as exporting
from nqueens_viz.features.export.request import FileType, Subject
from nqueens_viz.features.lessons import presenting
from nqueens_viz.features.lessons.lesson_file import LessonDialog
from nqueens_viz.features.practice import coursework, moves
from nqueens_viz.features.practice.mode import current_attempt
from nqueens_viz.features.practice.questions import question
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.specs.mode_kinds import offered_modes, panels_of
from nqueens_viz.specs.names import PANELS, ModeName, Switch
from nqueens_viz.state import choices, display, playback
from tests.random_use import DIALOG_NAMES, is_worth_waiting_for, use_at_random

DIALOGS = [
    each for each in DIALOG_NAMES if each is not LessonDialog.SLIDE
]  # a page cannot edit a lesson


def lesson(app, name, language):
    """Click through a lesson. Return each slide's number, and whether its answer was shown."""
    app.go(f"--lesson {name} --lang {language}")
    seen = []
    while True:
        current = app.state.guide
        seen.append((current.number, current.revealed))
        if presenting.is_over(app.state, current):
            return [*dict.fromkeys(seen)]
        app.keys("pagedown").wait(0.25, 1).settle()


def panels(app, flags):
    """Draw every panel for every search, at three points of the search and enlarged."""
    start, seen = app.go(flags).state, set()
    for mode in offered_modes():
        for algorithm in ALGORITHMS if mode is ModeName.WATCH else [start.search.algorithm]:
            state = app.show(choices.set_mode(choices.set_algorithm(start, algorithm), mode)).state
            for panel in panels_of(mode):
                for fraction in (0, 1, 0.6):
                    app.show(display.show_panel(playback.scrub(state, fraction), panel))
                seen.update(display.visible_panels(app.state))
                app.show(display.enlarge(app.state, panel))
    return sorted(seen)


def switches(app, flags):
    """Turn every switch in every mode, with each of the mode's extra panels in turn."""
    start, seen = app.go(flags).state, set()
    for mode in offered_modes():
        state = playback.scrub(app.show(choices.set_mode(start, mode)).state, 0.6)
        extras = [panel for panel in panels_of(mode) if PANELS[panel].is_extra]
        for shown in (state, *(display.show_panel(state, panel) for panel in extras)):
            shown = app.show(shown).state
            for switch in Switch:
                seen.update(
                    shown.view.shown ^ app.show(display.toggle(shown, switch)).state.view.shown
                )
    return sorted(seen)


def dialogs(app):
    """Open every dialog over what is on screen."""
    start = app.settle().state
    seen = [app.show(display.open_dialog(start, each)).state.screen.dialog for each in DIALOGS]
    app.show(display.close_dialog(start))
    return seen


def buttons(app, flags):
    """Press each button of each dialog, on all its pages. Return how many each dialog has."""
    start, pressed = app.go(flags).state, {}
    for dialog in DIALOGS:
        pages, actions = [display.open_dialog(start, dialog)], []
        for page in pages:
            spots = app.do(lambda _, page=page: page).canvas.hotspots
            for action in [spot.action for spot in spots if spot.is_control and spot.action]:
                if action in actions:
                    continue
                actions.append(action)
                app.state = action(page)
                if app.state.scroll != page.scroll and app.state.screen.dialog is dialog:
                    pages.append(app.state)
                for job in app.wanted_jobs():
                    if is_worth_waiting_for(job, app.state, largest_counted=8):
                        app.finish(job)
                        app.refresh()
        pressed[dialog] = len(actions)
    app.show(start)
    return pressed


def exercise(app, name, language):
    """Give an exercise a wrong answer, take its hints, and then have each answer shown."""
    app.go(f"--mode practice --lang {language}").do(coursework.open_exercise, name).settle()
    app.do(moves.say_finished).keys("h*3")
    while question(app.state, app.state.mode):
        app.do(moves.show_me).settle()
    attempt = current_attempt(app.state)
    app.do(coursework.show_exercises)
    return attempt.of, attempt.is_done


def exports(app):
    """Return each subject and file type that is offered for what is on screen."""
    state = app.settle().state
    subjects = exporting.subjects_for(state)
    return [(each, kind) for each in subjects for kind in exporting.offered_types(state, each)]


def choose_export(app, subject, file_type):
    app.do(display.open_dialog, "export").do(exporting.choose, "sizes", range(1, 7))
    app.do(exporting.choose, "subject", Subject(subject))
    app.do(exporting.choose, "file_type", FileType(file_type))


def save_export(app):
    """Start the export, and return whether its preview had a picture."""
    preview = exporting.current_preview(app.state)
    app.do(exporting.start)
    return bool(preview.image)


def random_use(app, seed, actions):
    with TemporaryDirectory() as folder:
        use_at_random(app, random.Random(seed), actions, Path(folder), largest_counted=8)
    app.go("")


def go(app, flags):
    app.go(flags)
