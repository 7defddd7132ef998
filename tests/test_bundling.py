"""The bundle's parts, with the file names of all three systems. built_zip.py tries the whole."""

import os
import re
import shutil
import subprocess
from importlib import import_module

import pytest

from tests.real_window import ROOT


@pytest.fixture
def part(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / ".ci")
    return lambda name: import_module(f"bundling.{name}")


@pytest.mark.skipif(os.name != "posix" or not shutil.which("unzip"), reason="it needs links")
def test_the_zip_keeps_links_and_permissions(part, tmp_path):
    versions = tmp_path / "app-1.0" / "Versions"
    (versions / "3").mkdir(parents=True)
    (versions / "3" / "Python").touch(0o755)
    (versions / "Current").symlink_to("3")
    (versions.parent / "Python").symlink_to("Versions/Current/Python")
    archive = part("archive").write_zip(versions.parent)
    assert archive.name == "app-1.0.zip"
    subprocess.run(["unzip", "-q", archive, "-d", tmp_path / "out"], check=True)
    out = tmp_path / "out" / "app-1.0"
    assert str((out / "Versions" / "Current").readlink()) == "3"
    assert (out / "Python").resolve() == out / "Versions" / "3" / "Python"
    assert os.access(out / "Python", os.X_OK)


def test_sound_and_the_default_font_are_left_out_on_windows(part):
    kept = ["SDL2.dll", "SDL2_image.dll", "SDL2_ttf.dll", "libpng16-16.dll", "pygame_icon.bmp"]
    sound = ["SDL2_mixer", "libogg-0", "libopus-0", "libopusfile-0", "libwavpack-1", "libxmp"]
    dropped = [f"{name}.dll" for name in (*sound, "portmidi", "freetype")]
    files = [*kept, *dropped, "pygame/freesansbold.ttf"]
    assert list(filter(part("contents").is_used, files)) == kept


@pytest.mark.parametrize(
    ("file", "start"),
    [
        ("SDL2_ttf.dll", "SDL: Zlib"),
        ("libSDL2-2.0.0.dylib", "SDL: Zlib"),
        ("libz.1.3.1.zlib-ng.dylib", "zlib: Zlib"),
        ("libzstd-40ad5e7e.so.1.5.7", "Zstandard: BSD"),
        ("libquadmath-96973f99.so.0.0.0", "libquadmath: LGPL"),
        ("VCRUNTIME140_1.dll", "Microsoft C runtime"),
    ],
)
def test_a_library_gets_its_own_notice(part, file, start):
    (notice,) = [each for each in part("libraries").library_notices([file]) if file in each]
    assert notice.startswith(start)


@pytest.mark.parametrize("file", ["libreadline.so.8", "SDL2_mixer.dll"])
def test_a_library_with_no_notice_stops_the_build(part, file):
    with pytest.raises(SystemExit, match=f"no notice for {file}"):
        part("libraries").library_notices(["SDL2.dll", file])


def test_the_notices_give_the_texts_and_the_sources_of_the_lgpl(part, tmp_path):
    folder = tmp_path / "notices"
    modules = ["pygame.font", "fpdf", "PIL", "numpy", "pptx.api", "lxml", "tomlkit"]
    part("notices").write_notices(folder, modules, ["SDL2.dll"])
    assert all(any((folder / name).iterdir()) for name in ("python-pptx", "tomlkit"))
    index = (folder / "README.txt").read_text("utf-8")
    assert "LGPL-3.0-only\n  Source: https://github.com/py-pdf/fpdf2\n" in index
    assert "\n  Source: https://github.com/pygame-community/pygame-ce\n" in index
    for library in part("libraries").LIBRARIES.values():
        assert all((folder / name).exists() for name in re.split(" and | or ", library["text"]))
