"""A private X server, and the program running in it, driven by real keys and clicks."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROGRAM = (sys.executable, str(ROOT / "app.py"))
MISSING = [tool for tool in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(tool)]
IS_REQUIRED = sys.platform == "linux" and bool(os.environ.get("CI"))  # no other system has Xvfb


def wait_for(condition, patience=30):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Desktop:
    def __init__(self, size):
        screen = "{}x{}x24".format(*size)
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            screen,
            "-nolisten",
            "tcp",
            "-noreset",
        ]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.variables = {
            "DISPLAY": f":{int(self.server.stdout.readline())}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.server.terminate()
        self.server.communicate()

    def run(self, *command):
        words = [str(word) for word in command]
        return subprocess.run(
            words, env=os.environ | self.variables, capture_output=True, text=True
        ).stdout
