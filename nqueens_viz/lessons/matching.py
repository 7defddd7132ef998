"""Finding a slide again in a later version of its lesson. Slides have no IDs."""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_viz.lessons.lesson import Stop, Translated


def find_unchanged(old: Sequence[Stop], number: int, new: Sequence[Stop]) -> int | None:
    """Return the new number of an unchanged slide, or None if it cannot be told from a copy."""
    before = [at for at, stop in enumerate(old) if stop == old[number]]
    after = [at for at, stop in enumerate(new) if stop == old[number]]
    return after[before.index(number)] if len(before) == len(after) else None


def find_edited(old: Sequence[Stop], number: int, new: Sequence[Stop]) -> int | None:
    """Return the number of the one new slide that can only be an edited form of this one."""
    removed = [stop for stop in old if stop not in new]
    added = [at for at, stop in enumerate(new) if stop not in old]
    matches = [at for at in added if _is_edit(old[number], new[at])]
    if len(matches) != 1:
        return None
    sources = [stop for stop in removed if _is_edit(stop, new[matches[0]])]
    return matches[0] if sources == [old[number]] else None


def _is_edit(old: Stop, new: Stop) -> bool:
    """Return whether a slide has kept its caption in some language, or all else that it shows."""
    if set(old.caption.texts) & set(new.caption.texts):
        return True
    return (old.has_picture or bool(old.text)) and _uncaptioned(old) == _uncaptioned(new)


def _uncaptioned(stop: Stop) -> list[Stop]:
    return [replace(part, caption=Translated(), reveal=None) for part in stop.parts]
