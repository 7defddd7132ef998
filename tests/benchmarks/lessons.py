"""A lesson's PowerPoint deck beside its PDF, and a change to a long lesson beside reading it."""

import statistics
import time
from itertools import cycle, islice

from nqueens_viz.features.lessons import authoring
from nqueens_viz.features.lessons.changes import LessonText
from nqueens_viz.features.lessons.draft import Authoring
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS, read_lesson, shipped_lesson
from nqueens_viz.frontends.desktop.effects import run_effects
from tests.benchmarks.window import cpu_seconds
from tests.driver import App
from tests.real_window import PROGRAM

ROUNDS, SLIDES = 3, 500


def decks(folder):
    for name in SHIPPED_LESSONS:
        export, rounds = (*PROGRAM, "export", "--lesson", name, "-o"), []
        for _ in range(ROUNDS):
            pdf, deck = (cpu_seconds(*export, folder / file) for file in ("a.pdf", "a.pptx"))
            rounds.append((deck / pdf, deck))
        ratio, taken = statistics.median_low(rounds)
        yield f"PowerPoint deck: {name}", f"{taken:.1f} s, {ratio:.2f} times its PDF"


def saving(folder):
    ours = [LessonText.of(shipped_lesson(name)) for name in SHIPPED_LESSONS]
    slides = islice(cycle(slide for each in ours for slide in each.slides), SLIDES)
    path = folder / "long.toml"
    path.write_text(str(LessonText(ours[0].top, tuple(slides))), "utf-8")
    state, rounds = App(f"--lesson '{path}'", settled=False).state, []
    for _ in range(ROUNDS):
        start = time.process_time()
        read_lesson(str(path))
        read = time.process_time()
        state = run_effects(authoring.move_slide(state, 0, 1))
        taken = time.process_time() - read
        rounds.append((taken / (read - start), taken))
    assert len(state.get(Authoring).undo) == ROUNDS
    ratio, taken = statistics.median_low(rounds)
    yield f"Saving a change among {SLIDES} slides", f"{taken:.2f} s, {ratio:.1f} times reading them"
