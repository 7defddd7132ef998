"""python -m tests.built_zip ZIP: the bundle works once it is unzipped somewhere else."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image
from pptx import Presentation

from tests.real_window import IS_REQUIRED, MISSING, PROGRAM, ROOT, Desktop, wait_for

STUDENTS = ROOT / "tests" / "data" / "programs" / "one-diagonal.py"
UNWANTED = ("readline", "gdbm", "mixer", "fluidsynth", "sndfile", "portmidi", "freesansbold")


def output(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=300).stdout


def unzipped(archive, into):
    if os.name == "posix":
        output("unzip", "-q", archive, "-d", into)  # Python's own makes no links
    else:
        shutil.unpack_archive(archive, into)
    return into / archive.stem


def check_contents(folder):
    paths = list(folder.rglob("*"))
    assert [each.name for each in paths if any(word in each.name for word in UNWANTED)] == []
    links = [each for each in paths if each.is_symlink()]
    assert bool(links) == (os.name == "posix")
    assert all(each.resolve(strict=True).is_relative_to(folder) for each in links)
    notices = (folder / "notices" / "README.txt").read_text("utf-8")
    assert "SDL: Zlib" in notices and "github.com/pygame-community/pygame-ce" in notices
    assert "\npython-pptx " in notices and "\ntomlkit " in notices


def check_commands(program, scratch):
    assert output(program, "count", "8").strip() == b"92"
    watch = ("stats", "--program", STUDENTS, "--lang", "en")
    assert output(program, *watch) == output(*PROGRAM, *watch)
    for ending in ("pdf", "gif", "png", "svg"):
        ours, theirs = (scratch / f"{name}.{ending}" for name in ("source", "bundle"))
        output(*PROGRAM, "export", "4", "--lang", "zh", "-o", ours)
        output(program, "export", "4", "--lang", "zh", "-o", theirs)
        assert ending == "pdf" or ours.read_bytes() == theirs.read_bytes()  # a PDF has its date
    with pypdfium2.PdfDocument(scratch / "bundle.pdf") as document:
        assert "皇后" in document[0].get_textpage().get_text_range()
    with Image.open(scratch / "bundle.gif") as animation:
        assert animation.n_frames > 10
    output(program, "export", "--lesson", "square-tests", "-o", scratch / "deck.pptx")
    assert Presentation(scratch / "deck.pptx").slides[0].notes_slide.notes_text_frame.text


def check_page(folder, scratch):
    output(folder / "nqueens-viz", "page", "--lesson", "pruning", "-o", scratch / "lesson.html")
    plain, copy = (folder / "n-queens.html").read_bytes(), (scratch / "lesson.html").read_bytes()
    assert b'id="lessons">[]<' in plain and b'id="lessons">["' in copy and len(copy) > len(plain)


def check_window(program):
    with Desktop((1920, 1080)) as desktop:
        window = subprocess.Popen([program, "-n", "6"], env=os.environ | desktop.variables)
        try:
            search = ("xdotool", "search", "--onlyvisible", "--pid", window.pid)
            found = wait_for(lambda: desktop.run(*search).split())[0]
            wait_for(lambda: "N = 6" in desktop.run("xdotool", "getwindowname", found))
            desktop.run("xdotool", "windowfocus", "--sync", found)
            desktop.run("xdotool", "key", "ctrl+q")
            assert window.wait(30) == 0
        finally:
            window.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        os.environ["NQUEENS_VIZ_HOME"] = name
        folder = unzipped(Path(sys.argv[1]), scratch / "算法 课程")
        check_contents(folder)
        check_commands(folder / "nqueens-viz", scratch)
        check_page(folder, scratch)
        if IS_REQUIRED or not MISSING:
            check_window(folder / "N-Queens")
    print("It works." if not MISSING else "The commands work. The window needs Xvfb to be tried.")
