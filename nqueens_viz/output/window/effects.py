"""What a state asks of the disk and the clipboard."""

from dataclasses import replace
from pathlib import Path

import pygame

from nqueens_viz.files.board_file import format_board
from nqueens_viz.files.saving import save_new
from nqueens_viz.files.settings import remember, saving_folder
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.output.export import write_export
from nqueens_viz.runs.counted.counting import Progress
from nqueens_viz.state.actions import notify
from nqueens_viz.state.effects import Copy, Effect, Remember, SaveBoard
from nqueens_viz.state.jobs import Job
from nqueens_viz.state.state import Export, State


def run_effects(state: State) -> State:
    for effect in state.effects:
        state = notify(state, *_run(effect) or state.notice)
    return replace(state, effects=()) if state.effects else state


def _run(effect: Effect) -> list[Message]:
    """Returns what the person should be told."""
    if isinstance(effect, Copy):
        try:
            pygame.scrap.put_text(effect.text)
        except pygame.error:
            return [message("notice.not_copied", command=effect.text)]
    elif isinstance(effect, Remember):
        try:
            remember(effect.name, effect.value)
        except BadInput as error:
            return [message("settings.not_kept", cause=error.message)]
    elif isinstance(effect, SaveBoard):
        text = format_board(effect.puzzle).encode()
        try:
            path = save_new(
                saving_folder() / f"board-{effect.puzzle.n}.txt", lambda file: file.write(text)
            )
        except BadInput as error:
            return [error.message]
        return [
            message("notice.saved", path=str(path)),
            *[message("notice.queens_not_saved")] * effect.has_free_queens,
        ]
    return []


def export_jobs(state: State) -> list[Job]:
    return [Job("export", _save_export, (state.exporting,), _exported)] if state.exporting else []


def _save_export(export: Export, progress: Progress) -> Path:
    moment = export.moment
    searched = "compare" if moment.mode == "compare" else moment.algorithm
    name = f"queens-{moment.puzzle.n}-{searched}-{export.view}-{moment.place}.{export.ending}"
    return save_new(saving_folder() / name, lambda file: write_export(export, file, progress))


def _exported(state: State, path: Path) -> State:
    return notify(replace(state, exporting=None), message("notice.saved", path=str(path)))
