# A zipped folder that needs no Python, for the system that this runs on. See the README.
import platform
import re
import shutil
import sys
import sysconfig
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_submodules

ROOT, WORK, DIST = Path(CONF["specpath"]).parent, Path(CONF["workpath"]), Path(CONF["distpath"])
sys.path.insert(0, str(ROOT))

from nqueens_viz.drawing.fonts import FONT_FILES, font_file  # noqa: E402
from nqueens_viz.output.raster import Painter  # noqa: E402
from nqueens_viz.output.window.loop import APP_ICON  # noqa: E402
from nqueens_viz.resources import version  # noqa: E402

NAME = f"nqueens-viz-{version()}-{platform.system()}-{platform.machine()}".lower()
FONT_PACKAGES = {package for package, _ in FONT_FILES.values()}  # data only: never imported
# A student's program runs on our Python, so it needs the standard library, but for these.
NOT_FOR_STUDENTS = {"antigravity", "this", "ensurepip", "venv", "distutils", "lib2to3"}
NEED_TK = {"tkinter", "turtle", "turtledemo", "idlelib"}
NEED_LIBRARIES = {"readline", "curses", "dbm", "shelve", "sqlite3", "nis", "crypt"}  # some are GPL
STANDARD = [
    name
    for name in sorted(sys.stdlib_module_names - NOT_FOR_STUDENTS - NEED_TK - NEED_LIBRARIES)
    if not name.startswith("_") and find_spec(name)
] + ["__future__", "concurrent.futures.thread", "multiprocessing.pool", "numpy.random"]
LICENCE = re.compile("licen[sc]e|copying|notice|ofl|lgpl", re.I)


def icon():
    drawn = Painter(4).render(APP_ICON)
    Image.frombytes("RGB", drawn.size, drawn.get_buffer(), "raw", "BGRX").save(WORK / "icon.ico")
    return str(WORK / "icon.ico")


def own_metadata():
    """For --version, whether or not the project is installed."""
    (WORK / "METADATA").write_text(
        f"Metadata-Version: 2.1\nName: nqueens-viz\nVersion: {version()}\n"
    )
    return str(WORK / "METADATA"), f"nqueens_viz-{version()}.dist-info"


def write_notices(folder, analysis):
    """The licence files of each package inside, and the notice that each font carries."""
    modules = {name.partition(".")[0] for name, _, _ in analysis.pure} | FONT_PACKAGES
    owners = metadata.packages_distributions()
    index = []
    for name in sorted(
        {each for module in modules for each in owners.get(module, ())} - {"nqueens-viz"}
    ):
        package = metadata.distribution(name)
        stated = package.metadata.get("License-Expression") or package.metadata.get("License") or ""
        index.append(
            f"{name} {package.version}: {stated.partition(chr(10))[0] or 'see its folder'}"
        )
        for file in package.files:
            if LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc", ".pyi", ".html"):
                (folder / name).mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), folder / name / "-".join(file.parts[1:]))
    for face in FONT_FILES:
        with TTFont(font_file(face), lazy=True) as font:
            notice = filter(None, map(font["name"].getDebugName, (0, 13, 14)))
            index.append("\n" + "\n  ".join([font_file(face).name, *notice]))
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    shutil.copy(next(e for home in homes for e in home.glob("LICENSE*.txt")), folder / "Python.txt")
    (folder / "README.txt").write_text("\n".join(index) + "\n", "utf-8")


fonts = [
    (str(font_file(face)), str(Path(package, path).parent))
    for face, (package, path) in FONT_FILES.items()
]
analysis = Analysis(
    [str(ROOT / "app.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*collect_submodules("nqueens_viz"), *STANDARD],  # commands are imported by name
    datas=[(str(ROOT / "assets"), "nqueens_viz/assets"), own_metadata(), *fonts],
    excludes=[
        *FONT_PACKAGES,
        *NEED_LIBRARIES,
        "tkinter",
        "pytest",
        "hypothesis",
        "mypy",
        "setuptools",
        "psutil",
    ],
    module_collection_mode={"nqueens_viz.search": "pyz+py"},  # the Code panel shows their source
)
modules = PYZ(analysis.pure)
programs = [  # one to double-click, and one with a console for the commands
    EXE(
        modules,
        analysis.scripts,
        name=name,
        console=console,
        icon=icon() if sys.platform == "win32" else None,
        exclude_binaries=True,
    )
    for name, console in (("N-Queens", False), ("nqueens-viz", True))
]
COLLECT(*programs, analysis.binaries, analysis.datas, name=NAME)
write_notices(DIST / NAME / "notices", analysis)
print("Built", shutil.make_archive(str(DIST / NAME), "zip", DIST, NAME))
