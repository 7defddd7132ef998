"""TOML, with a message for the person where it is wrong."""

import tomllib
from typing import Any

from nqueens_viz.language.catalogue import BadInput


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput("lesson.syntax", cause=str(error)) from None
