"""The system's file dialog. It waits on a thread, so that the window keeps running."""

import logging
import queue
import threading

from nqueens_viz.language.catalogue import message, words
from nqueens_viz.state import opening
from nqueens_viz.state.actions import notify
from nqueens_viz.state.effects import ChooseFile
from nqueens_viz.state.state import State


class FileChooser:
    def __init__(self) -> None:
        self._asked: ChooseFile | None = None
        self._chosen: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    def answer(self, state: State) -> State:
        """Open a dialog if the state asks for one, unless one is open already."""
        for effect in state.effects:
            if isinstance(effect, ChooseFile) and not self._asked:
                self._asked = effect
                title = words(state.settings.language)(effect.title)
                threading.Thread(target=self._ask, args=(effect, title), daemon=True).start()
        return state

    def _ask(self, effect: ChooseFile, title: str) -> None:
        try:
            import xdialog  # on Linux, this looks for a program that can show a dialog

            self._chosen.put(
                xdialog.directory(title) if effect.is_folder else xdialog.open_file(title)
            )
        except Exception:
            logging.info("There is no file dialog", exc_info=True)
            self._chosen.put(None)

    def collect(self, state: State) -> State:
        """Open what was chosen, once the dialog has closed."""
        if not self._asked or self._chosen.empty():
            return state
        asked, self._asked, path = self._asked, None, self._chosen.get()
        if path is None:
            return notify(state, message("notice.no_chooser"))
        return (asked.then or opening.drop)(state, path) if path else state
