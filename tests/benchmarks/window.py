"""Frames, jumps and the launch. Run as a file, it measures the package on its path."""

import json
import os
import random
import statistics
import subprocess
import sys
import tarfile
import time
from importlib import import_module
from importlib.util import find_spec
from itertools import product
from pathlib import Path

RELEASE = "cb56872"
SIZES = ((1920, 1080), (2880, 1800))
PLAYS = {
    "Watch, N = 4": "-n 4 --speed 2",
    "Watch, N = 8": "-n 8 --step 500 --speed 2",
    "Compare, N = 4": "-n 4 --mode compare --speed 2",
    "Compare, N = 8": "-n 8 --mode compare --step 3000 --speed 2",
    "Watch, N = 8, 50 a second": "-n 8 --step 500 --speed 50",
    "Compare, N = 8, 50 a second": "-n 8 --mode compare --step 3000 --speed 50",
    "Watch, N = 8, 1,000 a second": "-n 8 --speed 1000",
    "Watch, N = 8, BFS, 1,000 a second": "-n 8 -a bfs --speed 1000",
    "Compare, N = 8, 1,000 a second": "-n 8 --mode compare --speed 1000",
}
FRAMES, JUMPS = 240, 150


def unpack_release(folder, root):
    subprocess.run(["git", "archive", "-o", folder / "release.tar", RELEASE], cwd=root, check=True)
    with tarfile.open(folder / "release.tar") as archive:
        archive.extractall(folder / "release", filter="data")
    return folder / "release"


def figures(trees, rounds):
    """The source trees take turns. Each figure is a list with the median round of each."""
    found = {}
    for _, task, tree in product(range(rounds), ("frames", "jumps", "launch"), trees):
        variables = os.environ | {"PYTHONPATH": str(tree)}
        out = subprocess.check_output([sys.executable, __file__, task], env=variables)
        for name, value in json.loads(out.splitlines()[-1]).items():
            found.setdefault(name, {}).setdefault(tree, []).append(value)
    return {name: [*map(statistics.median, each.values())] for name, each in found.items()}


def cpu_seconds(*arguments, exit_code=0):
    """Unlike the clock's, these leave out the time that other programs had the processor."""
    before = os.times()
    done = subprocess.run(arguments, capture_output=True)
    assert done.returncode == exit_code, done.stderr
    return sum(os.times()[2:4]) - sum(before[2:4])


def window_class():
    """The release that we compare with has it in another module."""
    package = "frontends.desktop" if find_spec("nqueens_viz.frontends") else "output.window"
    return import_module(f"nqueens_viz.{package}.loop").Window


def opened(arguments, size):
    from nqueens_viz.cli import window as command
    from nqueens_viz.cli.parser import Parser
    from nqueens_viz.language.catalogue import words

    parser = Parser("window", words("en"))
    command.add_arguments(parser)
    state = command.opening_state(parser.parse_args(arguments.split()), words("en"))
    window = window_class()(state, size)
    window.frame([], 0)
    while window.workers.is_busy:
        time.sleep(0.05)
        window.frame([], 0)
    return window


def timed_frame(window, events, seconds, clock=time.thread_time):
    start = clock()
    window.frame(events, seconds)
    return 1000 * (clock() - start)


def frames():
    import pygame

    space = [
        pygame.Event(kind, key=pygame.K_SPACE, scancode=0, mod=0)
        for kind in (pygame.KEYDOWN, pygame.KEYUP)
    ]
    for size in SIZES:
        for name, arguments in PLAYS.items():
            window, times = opened(arguments, size), []
            for _ in range(FRAMES):
                is_playing = window.controller.state.playback.direction
                times.append(timed_frame(window, [] if is_playing else space, 1 / 60))
            window.close()
            yield f"{name}, at {size[0]}: median frame, ms", statistics.median(times)
            yield f"{name}, at {size[0]}: CPU for a second of play, ms", 60 * statistics.mean(times)
            yield (
                f"{name}, at {size[0]}: 95th percentile, ms",
                statistics.quantiles(times, n=20)[-1],
            )


def jumps():
    import psutil
    import pygame

    from nqueens_viz.state import playback

    window, chance, times = opened("-n 16 -a bfs", SIZES[0]), random.Random(16), []
    for _ in range(JUMPS):
        window.controller.apply(lambda state: playback.scrub(state, chance.random()))
        times.append(timed_frame(window, [pygame.Event(pygame.USEREVENT)], 0))
    yield "A jump at N = 16, drawn: 95th percentile, ms", statistics.quantiles(times, n=20)[-1]
    yield "Memory after them, MB", psutil.Process().memory_info().rss / 1e6


def launch():
    import psutil

    start = (
        "import os, sys; sys.path.append(sys.argv.pop()); import window as here;"
        "from nqueens_viz.cli.main import main;"
    )
    command = [sys.executable, "-P", "-c"]
    first_frame = start + "here.window_class()._wait = lambda *_: os._exit(0); main([])"
    folder = Path(__file__).parent
    times = [cpu_seconds(*command, first_frame, folder) for _ in range(5)]
    yield "Launch to first frame, s", statistics.median(times)
    with subprocess.Popen([*command, start + "main([])", folder]) as paused:
        time.sleep(3)
        yield "CPU while paused, %", psutil.Process(paused.pid).cpu_percent(8)
        paused.terminate()


if __name__ == "__main__":
    print(json.dumps(dict({"frames": frames, "jumps": jumps, "launch": launch}[sys.argv[1]]())))
