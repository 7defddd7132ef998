"""Export: pictures, animations, tables, worksheets and slides, from the window or a command."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from nqueens_viz.feature import Command, Feature

if TYPE_CHECKING:
    from nqueens_viz.state.job import Job
    from nqueens_viz.state.keys import Binding
    from nqueens_viz.state.state import State
    from nqueens_viz.views.widgets.form_rows import MenuTab

DIALOG = "export"


def _bindings() -> Sequence["Binding"]:
    from nqueens_viz.state import display
    from nqueens_viz.state.actions import act
    from nqueens_viz.state.keys import ANY, Scope, bind

    binding = bind("export", ANY, "e", act(display.toggle_dialog, DIALOG))
    return [binding._replace(scope=Scope.ALWAYS, after="stops")]


def _menu_tabs() -> Sequence["MenuTab"]:
    from nqueens_viz.features.export.form import export_form
    from nqueens_viz.views.widgets.form_rows import MenuTab

    return [MenuTab(DIALOG, export_form, after="lessons")]


def _jobs(state: "State", in_browser: bool) -> Sequence["Job[Any]"]:
    if not (state.work.request or state.screen.dialog == DIALOG):
        return []  # so that start-up need not import the figures
    from nqueens_viz.features.export.jobs import needed

    return needed(state, in_browser)


FEATURE = Feature(
    "export",
    bindings=_bindings,
    menu_tabs=_menu_tabs,
    jobs=_jobs,
    commands=[Command("export", f"{__name__}.command", "check", ("--caption",))],
)
