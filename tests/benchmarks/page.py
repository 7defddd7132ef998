"""The page beside the window, in turns: python -m tests.benchmarks.run page."""

import statistics
import subprocess
import sys
import time
from functools import partial

from tests.benchmarks.window import FRAMES, opened, timed_frame
from tests.page.tab import BROWSER, Tab
from tests.real_window import PROGRAM

SIZE = (1280, 720)
PLAYS = ("-n 4 --speed 2", "-n 8 --step 500 --speed 5", "-n 8 --mode compare --step 3000 --speed 5")
LAUNCH = (
    "import os; from nqueens_viz.frontends.desktop.loop import Window;"
    "Window._wait = lambda *_: os._exit(0); from nqueens_viz.cli.main import main; main([])"
)
# Reading a pixel makes the browser paint now what it would otherwise paint on another thread.
PLAY = """(count) => {
  const context = document.querySelector("canvas").getContext("2d");
  queens.loop.key(" ", "Space", false, false, false);
  const times = [];
  for (let frame = 1, start = performance.now() / 1000; frame <= count; frame++) {
    const began = performance.now();
    queens.loop.frame(start + frame / 60, false);
    context.getImageData(0, 0, 1, 1);
    times.push(performance.now() - began);
  }
  queens.loop.key(" ", "Space", false, false, false);
  return times;
}"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"


def figures(folder, rounds=3):
    from playwright.sync_api import sync_playwright

    path = folder / "n-queens.html"
    subprocess.run([*PROGRAM, "page", "-o", path], check=True, capture_output=True)
    yield "The page", f"{path.stat().st_size / 1e6:.1f} MB"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)
        starts = [(launch(), *start(browser, path)) for _ in range(rounds)]
        window, splash, ready = map(statistics.median, zip(*starts, strict=True))
        yield "  its first paint", f"{splash:.2f} s"
        yield "  ready", f"{ready:.1f} s, {ready / window:.1f} times a launch"
        with Tab(browser, path) as tab:
            time.sleep(3 * ready / 2)  # for its spare worker to start
            for flags in PLAYS:
                sides = partial(page_frame, tab, flags), partial(window_frame, flags)
                times = [[side() for side in sides] for _ in range(rounds)]
                ours, window = map(statistics.median, zip(*times, strict=True))
                yield (
                    f"  a frame, {flags}",
                    f"{ours:.1f} ms, {ours / window:.1f} times the window's",
                )


def launch():
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", LAUNCH], check=True, capture_output=True)
    return time.perf_counter() - began


def start(browser, path):
    with Tab(browser, path) as tab:
        return tab.page.evaluate(f"[{FIRST_PAINT}, queens.readyAt / 1000]")


def page_frame(tab, flags):
    return statistics.mean(tab.go(flags).page.evaluate(PLAY, FRAMES))


def window_frame(flags):
    window = opened(flags, SIZE)
    window.controller.key("space")
    clock = time.perf_counter  # a page can read no other
    times = [timed_frame(window, [], 1 / 60, clock) for _ in range(FRAMES)]
    window.close()
    return statistics.mean(times)
