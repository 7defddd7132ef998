"""TOML, with a message for the person where it is wrong."""

import re
import tomllib
from typing import Any

from nqueens_viz.language.catalogue import BadInput

_WORD_PROCESSED = re.compile("[“”‘’＝，［］]")
_QUOTED = re.compile(r'"[^"]*"|#.*')  # where those signs are only text


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if where := re.search(r"at line (\d+)", str(error)):
            line = int(where[1])
            if sign := _WORD_PROCESSED.search(_QUOTED.sub("", text.split("\n")[line - 1])):
                raise BadInput("lesson.curly", line=line, sign=sign[0]) from None
        raise BadInput("lesson.syntax", cause=str(error)) from None
