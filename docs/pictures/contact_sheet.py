"""Draws Watch with each search, and Compare, at five sizes: early, midway and at the end.

    python docs/pictures/contact_sheet.py FOLDER [WIDTHxHEIGHT] [FLAG...]

Each sheet has a row for each N. The flags are the window's, such as `--lang zh --show code`.
"""

import io
import sys
from pathlib import Path

from PIL import Image

from nqueens_viz.cli import window
from nqueens_viz.cli.parser import Parser
from nqueens_viz.features.export.request import Export, FileType, Subject
from nqueens_viz.features.export.writing import write_export
from nqueens_viz.language.catalogue import words
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.state import playback

SIZES, SHARES = (4, 6, 8, 12, 16), (None, 0.45, 1)
EARLY = 40  # steps, or in Compare tests


def tile(state, share, size):
    last = state.timeline.last
    position = min(EARLY, last // 5) if share is None else round(share * last)
    file = io.BytesIO()
    export = Export(
        playback.go_to(state, position), Subject.SCREEN, FileType.PNG, position, size=size
    )
    write_export(export, file, ignore_progress)
    return Image.open(file)


def main(folder, size="1280x720", *flags):
    width, height = map(int, size.split("x"))
    Path(folder).mkdir(parents=True, exist_ok=True)
    subjects = {name: ["-a", name] for name in ALGORITHMS} | {"compare": ["--mode", "compare"]}
    for name, chosen in subjects.items():
        sheet = Image.new("RGB", (width * len(SHARES), height * len(SIZES)))
        for row, n in enumerate(SIZES):
            parser = Parser("window", words("en"))
            window.add_arguments(parser)
            options = parser.parse_args(["-n", str(n), "--step", "end", *chosen, *flags])
            state = window.opening_state(options, words("en"))
            for column, share in enumerate(SHARES):
                sheet.paste(tile(state, share, (width, height)), (column * width, row * height))
        sheet.save(Path(folder) / f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
