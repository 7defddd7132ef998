"""Our own icons: each is one filled path (non-zero rule) on a 100 by 100 square."""

from functools import cache
from xml.etree import ElementTree

from nqueens_viz.resources import ASSETS

ICON_SIZE = 100


@cache
def icon_path(name: str) -> str:
    """Return the icon's SVG path data."""
    svg = ElementTree.parse(ASSETS / "icons" / f"{name}.svg").getroot()
    path = svg[0]
    return path.attrib["d"]
