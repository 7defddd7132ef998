"""What a state asks of the disk and the clipboard."""

from dataclasses import dataclass, replace
from operator import methodcaller
from pathlib import Path
from typing import Any

import pygame

from nqueens_viz.answers.own import stamp_of
from nqueens_viz.files.board_file import format_board
from nqueens_viz.files.costs_file import format_costs
from nqueens_viz.files.saving import save_new
from nqueens_viz.files.settings import remember, saving_folder
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.output.export import write_export
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import own
from nqueens_viz.state.actions import notify
from nqueens_viz.state.effects import Copy, Effect, Paste, Remember, SaveBoard
from nqueens_viz.state.export_request import Export
from nqueens_viz.state.job import FileJob, Job
from nqueens_viz.state.jobs import needs
from nqueens_viz.state.opening import drop
from nqueens_viz.state.state import Dialog, State


def run_effects(state: State) -> State:
    for effect in state.effects:
        if isinstance(effect, Paste):
            state = _paste(state)
        state = notify(state, *_run(effect) or state.screen.notice)
    return replace(state, effects=()) if state.effects else state


def notice_saves(state: State) -> State:
    return own.run_if_saved(state, stamp_of(state.own.program.path)) if state.own else state


def _paste(state: State) -> State:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        text = ""
    if state.screen.dialog is Dialog.INPUT:
        return own.type_text(state, text)
    return (
        drop(state, "", text) if text.strip() else notify(state, message("notice.nothing_copied"))
    )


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
        return _save_board(effect)
    return []


def _save_board(effect: SaveBoard) -> list[Message]:
    """Costs are a file of their own. A board with nothing else on it then needs none."""
    puzzle, texts, said = effect.puzzle, {}, []
    if puzzle.closed or puzzle.pins or not puzzle.costs:
        texts["board"] = format_board(puzzle)
    if puzzle.costs:
        texts["costs"] = format_costs(puzzle.costs)
    try:
        for name, text in texts.items():
            write = methodcaller("write", text.encode())
            path = save_new(saving_folder() / f"{name}-{puzzle.n}.txt", write)
            said.append(message("notice.saved", path=str(path)))
    except BadInput as error:
        return [*said, error.message]
    return [*said, message("notice.queens_not_saved")] if effect.has_free_queens else said


@dataclass(frozen=True)
class Save(FileJob[Path]):
    export: Export

    def work(self, progress: Progress) -> Path:
        export, state = self.export, self.export.state
        name = f"queens-{state.puzzle.n}-{state.timeline_name}-{export.subject}-{export.first}"
        path = saving_folder() / f"{name}.{export.file_type}"
        return save_new(path, lambda file: write_export(export, file, progress))

    def done(self, state: State, result: Path) -> State:
        return notify(state.with_work(exporting=None), message("notice.saved", path=str(result)))

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.with_work(exporting=None), cause)


def all_jobs(state: State) -> list[Job[Any]]:
    export = state.work.exporting
    return [*needs(state), Save(export)] if export else needs(state)
