"""Draws the README's pictures again, with the export command."""

import sys
from pathlib import Path

from nqueens_viz.cli.main import main

PICTURES = {
    "watch.png": "4 -a bfs --step 46 --show code --size 1600x900 --lang en",
    "watch-zh.png": "4 -a bfs --step 46 --show code --size 1600x900 --lang zh",
    "compare.png": "8 --view compare --step 7003 --size 1600x900 --lang en",
    "first-solution.gif": "4 --to 31 --present --speed 1.5 --size 1280x720 --lang en",
}

for name, arguments in PICTURES.items():
    if code := main(["export", *arguments.split(), "-o", str(Path(__file__).with_name(name))]):
        sys.exit(code)
