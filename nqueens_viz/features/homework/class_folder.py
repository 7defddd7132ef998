"""The names of a class's files, and the checks that tell our files from the lecturer's."""

import hashlib
import re
from collections.abc import Collection
from pathlib import Path

from nqueens_viz.features.homework.class_index import FIELDS, INDEX_NAME, index_fields
from nqueens_viz.features.practice.task_file import load_task, plain_id
from nqueens_viz.files.text_files import read_bytes
from nqueens_viz.language.catalogue import BadInput

TASK_NAME, SHEETS_FOLDER = "task.toml", "sheets"
CLASS_PDFS = ("sheets.pdf", "keys.pdf")
UNSEALED = "nqueens-viz " + "0" * 16  # a PDF's creator field, until `sealed` puts the digest in
LARGEST_PDF = 200_000_000
_OUR_FONT = re.compile(rb"/MPDFAA\+NotoSans")
_SEAL = re.compile(rb"nqueens-viz [0-9a-f]{16}")
# Characters that a file name cannot hold, a dot that would hide it, and Windows's device names.
_UNSAFE = re.compile(r"[^\w .@+-]|^\.|^(?=(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)).", re.I)


def sheet_name(student_id: str) -> str:
    """Return the path of a student's sheet, escaped as in a URL so that IDs never share a file."""
    return f"{SHEETS_FOLDER}/{_UNSAFE.sub(_escaped, student_id)}.pdf"


def _escaped(sign: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in sign[0].encode())


def sealed(name: str, pdf: bytes) -> bytes:
    """Return the PDF with a digest of its name and content, to detect a renamed or edited copy."""
    digest = hashlib.sha256(plain_id(name).encode(errors="replace") + pdf).hexdigest()
    return pdf.replace(UNSEALED.encode(), f"nqueens-viz {digest[:16]}".encode())


def earlier_files(folder: Path, coming: Collection[str]) -> list[str]:
    """Return the files of an earlier roster.

    Raise BadInput if a coming file would overwrite one that we did not write.
    """
    sheets = [f"{SHEETS_FOLDER}/{each.name}" for each in (folder / SHEETS_FOLDER).glob("*.pdf")]
    for name in coming:
        if (folder / name).is_file() and not _is_ours(folder, name):
            raise BadInput("homework.in_the_way", path=str(folder / name))
    return [name for name in [TASK_NAME, *sheets] if _is_ours(folder, name)]


def _is_ours(folder: Path, name: str) -> bool:
    path = str(folder / name)
    try:
        if name == TASK_NAME:
            return bool(load_task(path))
        if name == INDEX_NAME:
            return bool(index_fields(folder))
        pdf = read_bytes(path, LARGEST_PDF)
    except BadInput:
        return False
    if name in CLASS_PDFS and 0 < index_fields(folder) < len(FIELDS):  # an older version, unsealed
        return bool(_OUR_FONT.search(pdf)) and pdf.count(b"%%EOF") == 1
    return bool(_SEAL.search(pdf)) and sealed(name, _SEAL.sub(UNSEALED.encode(), pdf)) == pdf
