"""Saving a copy of a built page with a lesson or a task inside, from the desktop window."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.files.built_page import bundled_page, is_built_page, page_with
from nqueens_viz.files.saving import replacing, unused_path
from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import ChooseFile, FeatureEffect, Host
from nqueens_viz.state.state import State


class PageCopy(NamedTuple):
    path: Path
    lessons: tuple[str, ...] = ()
    task: str = ""
    replaces_page: bool = False  # if a page is at `path`; any other file there is always kept


def save_page(state: State, copy: PageCopy) -> State:
    """Save a copy of the page that came with the program. With none, ask the user for one."""
    if built := bundled_page():
        return _copy_of(state, str(built), copy)
    state = notify(state, message("page.choose_built"))
    return ask(state, ChooseFile("page.which_built", partial(_copy_of, copy=copy)))


def _copy_of(state: State, source: str, copy: PageCopy) -> State:
    return ask(state, SavePageCopy(Path(source), copy))


@dataclass(frozen=True)
class SavePageCopy(FeatureEffect):
    source: Path
    copy: PageCopy

    def perform(self, state: State, host: Host) -> State:
        wanted, lessons, task, replaces_page = self.copy
        path = wanted if replaces_page and is_built_page(wanted) else unused_path(wanted)
        try:
            page = page_with(self.source, lessons, task)
            with replacing(path, make_folder=True) as file:
                file.write(page)
        except BadInput as error:
            return notify(state, error.message)
        return notify(state, message("notice.saved", path=str(path)))
