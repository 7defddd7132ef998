# A zipped folder that needs no Python, for the system that this runs on. See docs/releasing.md.
import os
import platform
import shutil
import sys
from pathlib import Path

from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

ROOT, WORK, DIST = Path(CONF["specpath"]).parent, Path(CONF["workpath"]), Path(CONF["distpath"])
sys.path[:0] = str(ROOT), CONF["specpath"]

from bundling import contents  # noqa: E402
from bundling.archive import write_zip  # noqa: E402
from bundling.notices import write_notices  # noqa: E402

from nqueens_viz.drawing.painting.raster import Painter  # noqa: E402
from nqueens_viz.files.built_page import BUNDLED_NAME, page_with  # noqa: E402
from nqueens_viz.frontends.desktop.loop import APP_ICON  # noqa: E402
from nqueens_viz.frontends.web.building.html import page_html  # noqa: E402
from nqueens_viz.resources import version  # noqa: E402
from nqueens_viz.runs.progress import ignore_progress  # noqa: E402

SYSTEM = platform.system().replace("Darwin", "macOS")
NAME = f"nqueens-viz-{version()}-{SYSTEM}-{platform.machine()}".lower()
WINDOWED, CONSOLE = "N-Queens", "nqueens-viz"  # one to double-click, and one for the commands


def icon(ending: str) -> str:
    drawn, path = Painter(16).render(APP_ICON), WORK / f"icon.{ending}"
    Image.frombytes("RGB", drawn.size, drawn.get_buffer(), "raw", "BGRX").save(path)
    return str(path)


def own_metadata() -> tuple[str, str]:
    """For --version, whether or not the project is installed."""
    (WORK / "METADATA").write_text(
        f"Metadata-Version: 2.1\nName: nqueens-viz\nVersion: {version()}\n"
    )
    return str(WORK / "METADATA"), f"nqueens_viz-{version()}.dist-info"


def built_page() -> bytes:
    """Return the page that NQUEENS_VIZ_PAGE names, or else build one, which needs Node.js."""
    if path := os.environ.get("NQUEENS_VIZ_PAGE"):
        return page_with(Path(path))
    return page_html(ignore_progress).encode()


def make_app(collected: COLLECT, folder: Path) -> None:
    """Both programs go inside it, so the libraries are there once."""
    app = f"{WINDOWED}.app"
    BUNDLE(
        collected,
        name=app,
        icon=icon("icns"),
        version=version(),
        bundle_identifier="nqueens-viz",
        # With a console program inside, PyInstaller would mark the app as having no windows.
        info_plist={
            "CFBundleExecutable": WINDOWED,
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
    shutil.rmtree(folder)
    folder.mkdir()
    (DIST / app).rename(folder / app)
    (folder / CONSOLE).symlink_to(Path(app, "Contents", "MacOS", CONSOLE))


OUR_MODULES = collect_submodules("nqueens_viz")
analysis = Analysis(
    [str(ROOT / "app.py")],
    pathex=[str(ROOT)],
    # Commands are imported by name.
    hiddenimports=[
        *OUR_MODULES,
        *contents.for_students(),
        *contents.chardet_modules(),
    ],
    datas=[
        (str(ROOT / "assets"), "nqueens_viz/assets"),
        own_metadata(),
        *contents.fonts(),
        *collect_data_files("chardet", includes=["**/*.bin"]),
        *collect_data_files("pptx", subdir="templates"),
    ],
    excludes=sorted(contents.LEFT_OUT),
    module_collection_mode={
        # The Code panel shows the source of the generators, in the core and in features.
        **{name: "pyz+py" for name in OUR_MODULES if name.endswith(".search")},
        "pptx.oxml": "pyz+py",  # it opens "oxml/../templates", so that folder must exist
    },
)
files = [each for each in analysis.binaries + analysis.datas if contents.is_used(each[0])]
modules = PYZ(analysis.pure)
programs = [
    EXE(
        modules,
        analysis.scripts,
        name=name,
        console=name == CONSOLE,
        icon=icon("ico") if sys.platform == "win32" else None,
        exclude_binaries=True,
    )
    for name in (WINDOWED, CONSOLE)
]
collected = COLLECT(*programs, files, name=NAME)
if sys.platform == "darwin":
    make_app(collected, DIST / NAME)
(DIST / NAME / BUNDLED_NAME).write_bytes(built_page())
write_notices(
    DIST / NAME / "notices",
    modules=[name for name, _, _ in analysis.pure],
    libraries=[Path(name).name for name, _, kind in files if kind == "BINARY"],
)
print("Built", write_zip(DIST / NAME))
