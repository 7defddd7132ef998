"""Local search beside a launch, and its frames beside those of Watch."""

import statistics
import sys

import pygame

from tests.benchmarks.coursework import launch_seconds
from tests.benchmarks.window import FRAMES, SIZES, cpu_seconds, opened, timed_frame

THOUSAND = "--mode repair -n 1000 --method min-conflicts --seed 1"
UNTIL_DONE = """
import os, sys
from nqueens_viz.cli.main import main
from nqueens_viz.frontends.desktop.loop import Window
from nqueens_viz.state import jobs

frame = Window.frame
def until_done(window, *arguments):
    is_done = not jobs.all_jobs(window.controller.state)
    frame(window, *arguments)
    if is_done:
        os._exit(0)
Window.frame = until_done
main(sys.argv[1:])
"""
OPENED = {
    "1,000 queens, solved on screen": f"{THOUSAND} --step end",
    "1,000 starts of hill climbing, on screen": "--mode repair -n 8 --show trials",
}
PLAYS = {
    "Watch, N = 8": "-n 8 --step 500",
    "Annealing, N = 8": "--mode repair -n 8 --method anneal",
    "Min-conflicts, N = 1,000": THOUSAND,
}


def figures():
    launch = launch_seconds()
    for name, flags in OPENED.items():
        command = sys.executable, "-c", UNTIL_DONE, *flags.split()
        taken = statistics.median(cpu_seconds(*command) for _ in range(3))
        yield name, f"{taken:.2f} s, {taken / launch:.1f} launches"
    for speed in (2, 20):
        for name, flags in PLAYS.items():
            times = _frames(f"{flags} --speed {speed}")
            median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            yield f"{name}, {speed} a second", f"{median:.1f} ms, and {slow:.1f}"


def _frames(flags):
    window, times = opened(flags, SIZES[0]), []
    space = [
        pygame.Event(kind, key=pygame.K_SPACE, scancode=0, mod=0)
        for kind in (pygame.KEYDOWN, pygame.KEYUP)
    ]
    for _ in range(FRAMES):
        is_playing = window.controller.state.playback.direction
        times.append(timed_frame(window, [] if is_playing else space, 1 / 60))
    window.close()
    return times
