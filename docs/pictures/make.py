"""Draws the README's pictures again, with the export command."""

import sys
from pathlib import Path

from nqueens_viz.cli.main import main

PROGRAM = "tests/data/programs/one-diagonal.py"
PICTURES = {
    "watch.png": "8 --step 982 --size 1280x720 --lang en",
    "watch-zh.png": "4 -a bfs --step 46 --show code --size 1280x720 --lang zh",
    "compare.png": "6 --view compare --step 400 --size 1280x720 --lang en",
    "own-program.png": f"--program {PROGRAM} --step 3 --size 1280x720 --lang en",
    "repair.png": "--mode repair --start 5,6,7,4,5,6,7,6 --size 1280x720 --lang en",
    "first-solution.gif": "4 --to 31 --present --speed 1.5 --size 1280x720 --lang en",
}

for name, arguments in PICTURES.items():
    if code := main(["export", *arguments.split(), "-o", str(Path(__file__).with_name(name))]):
        sys.exit(code)
