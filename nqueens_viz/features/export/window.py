"""What export adds to the window: a key, a tab of the menu, and its jobs."""

from collections.abc import Sequence
from typing import Any

from nqueens_viz.features.export import DIALOG
from nqueens_viz.features.export.form import export_form
from nqueens_viz.features.export.request import Export
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.hooks import WindowHooks
from nqueens_viz.state.job import Job
from nqueens_viz.state.keys import ANY, Binding, always, bind
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.blocks import MenuTab


class ExportWindow(WindowHooks):
    def bindings(self) -> Sequence[Binding]:
        binding = bind("export", ANY, "e", act(display.toggle_dialog, DIALOG))
        return [always(binding)._replace(after="stops")]

    def menu_tabs(self) -> Sequence[MenuTab]:
        return [MenuTab(DIALOG, export_form, after="lessons")]

    def jobs(self, state: State, in_browser: bool) -> Sequence[Job[Any]]:
        if not (state.request(Export) or state.screen.dialog == DIALOG):
            return []  # so a start need not wait for the figures to be imported
        from nqueens_viz.features.export.jobs import needed

        return needed(state, in_browser)
