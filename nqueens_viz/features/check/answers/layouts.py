"""The layout of a line: what stays the same from one row or answer of a program to the next."""

import re
from functools import lru_cache

_SHORT_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,2}(?![0-9])")
_CHESS_FILE = re.compile(r"[a-p](?=[0-9])")
_LABEL = re.compile(r"[0-9]+(?=[:.)] )")
FRAME = " \t,;|[](){}\"'"
_NO_FRAME = str.maketrans("", "", FRAME)


@lru_cache(512)  # the same lines are compared again for each size of board
def layout(text: str) -> str:
    """Return a line's characters in sorted order, with each column or counter as 0.

    >>> layout(". Q . .") == layout("Q . . ."), layout("(1, 2)") == layout("(2, 4)")
    (True, True)
    """
    text = _SHORT_NUMBER.sub("0", _LABEL.sub("0", _CHESS_FILE.sub("a", text)))
    return "".join(sorted(text.translate(_NO_FRAME)))
