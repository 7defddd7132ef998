"""Saying why a dropped file is not opened, and naming it where its content leaves no doubt."""

import re

from nqueens_viz.coursework.hand_in import find_codes
from nqueens_viz.language.catalogue import BadInput, message

OPENING = 20_000  # characters that are looked at
INDEX_HEADINGS = "student,puzzle,tested,steps"  # of every version of a homework's index
_SIGNATURES = {
    "refused.pdf": rb"%PDF-",
    "refused.office": rb"\xd0\xcf\x11\xe0|PK\x03\x04.*?(?:\[Content_Types\]|opendocument)",
    "refused.archive": rb"PK\x03\x04|PK\x05\x06|Rar!\x1a|7z\xbc\xaf|\x1f\x8b",
    "refused.image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|(?:<\?xml[^>]*>\s*)?<svg\b",
}


def _refusal(key: str) -> BadInput:
    return BadInput("file.refused", what=message(key))


def refuse_other_formats(data: bytes) -> None:
    """Raise BadInput if the bytes start as those of a document, an archive or an image do."""
    for key, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise _refusal(key)


def unrecognised(text: str) -> BadInput:
    """Return the error for a text that is none of the things that can be opened."""
    if any(find_codes(text[:OPENING])):
        return BadInput("refused.code")
    if text.startswith(INDEX_HEADINGS):
        return _refusal("refused.index")
    return _refusal("refused.unknown")
