"""Parsing TOML, with error messages that a user can act on."""

import re
import tomllib
from typing import Any

from nqueens_viz.files.text_files import half_width
from nqueens_viz.language.catalogue import BadInput

_WORD_PROCESSED = re.compile("[“”‘’＝，［］＃．]")
_ODD_SPACE = re.compile("[\xa0\u3000]")
_QUOTED = re.compile(r'"[^"]*"|#.*')  # strings and comments, where those characters are harmless


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if where := re.search(r"at line (\d+)", str(error)):
            line = int(where[1])
            unquoted = _QUOTED.sub("", text.split("\n")[line - 1])
            if found := _WORD_PROCESSED.search(unquoted):
                sign, plain = found[0], half_width(found[0])
                raise BadInput("lesson.curly", line=line, sign=sign, plain=plain) from None
            if _ODD_SPACE.search(unquoted):
                raise BadInput("lesson.odd_space", line=line) from None
        raise BadInput("lesson.syntax", cause=str(error)) from None
