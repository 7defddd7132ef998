"""A zip that keeps symbolic links, which shutil's turns into copies."""

import stat
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNIX = 3  # unzippers read a file's mode only if it was stored by this system


def write_zip(folder: Path) -> Path:
    path = folder.with_name(f"{folder.name}.zip")
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for each in [folder, *sorted(folder.rglob("*"))]:
            name = each.relative_to(folder.parent).as_posix()
            if each.is_symlink():
                link = ZipInfo(name)
                link.create_system, link.external_attr = UNIX, (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, each.readlink().as_posix())
            else:
                archive.write(each, name)
    return path
