"""Compare draws both frontiers on one scale, from the first step to the peaks at the end."""

import pytest

from nqueens_viz.drawing.shapes import Dots, Rect
from nqueens_viz.state import playback
from nqueens_viz.views.panels import sides
from tests.driver import App

pairs = pytest.mark.parametrize(
    "flags",
    [
        "-n 6",
        "-n 8",
        "-n 8 --lang zh",
        "-n 9",
        "-n 8 --compare dfs,dfs:forward",
        "-n 6 --random-costs 2 --compare best:forward,bfs:none",
    ],
)


def along_the_run(app):
    """Move the app through its run, and yield the size that each side should show."""
    timeline = app.state.timeline
    for sixth in range(6):
        app.do(playback.scrub, sixth / 6)
        yield [now.frontier for now in timeline.snapshots(app.step)]
    app.do(playback.scrub, 1)
    yield [side.run.peak(side.final.step) for side in timeline.sides]


@pairs
@pytest.mark.parametrize("size", [(1600, 900), (1024, 768), (780, 560)])
def test_a_block_keeps_its_size_and_its_worth(flags, size, monkeypatch):
    app, calls, scales = App(f"--mode compare {flags}", size), [], set()
    draw_blocks = sides._blocks

    def record(canvas, box, count, side):
        start = len(canvas.shapes)
        draw_blocks(canvas, box, count, side)
        drawn = sum(len(each.xs) for each in canvas.shapes[start:] if type(each) is Dots)
        assert drawn == (round(count) if count >= 1 else 0)
        calls.append((count, side, int(box.height / side)))

    monkeypatch.setattr(sides, "_blocks", record)
    for frontiers in along_the_run(app):
        calls.clear()
        app.picture()
        for nodes, (count, side, rows) in zip(frontiers, calls, strict=True):
            if nodes:
                scales.add((round(nodes / count, 6), side, rows))
    assert len(scales) == 1


@pairs
@pytest.mark.parametrize("size", [(390, 780), (780, 390)])
def test_a_node_keeps_its_length_on_a_phones_bar(flags, size):
    app, lengths = App(f"--mode compare {flags}", size, by_touch=True), set()
    for frontiers in along_the_run(app):
        bars = [each for each in app.canvas.shapes if type(each) is Rect and each.box.height == 10]
        for nodes, fill in zip(frontiers, app.canvas.theme.fills, strict=False):
            widths = [each.box.width for each in bars if each.fill == fill]
            lengths |= {round(width / nodes, 6) for width in widths if width > 2}
    assert len(lengths) == 1
