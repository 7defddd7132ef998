"""Export: pictures, animations, tables, worksheets and slides, from the window or a command."""

from typing import TYPE_CHECKING

from nqueens_viz.feature import Command, Feature

if TYPE_CHECKING:
    from nqueens_viz.state.hooks import WindowHooks


DIALOG = "export"


def _window() -> "WindowHooks":
    from nqueens_viz.features.export.window import ExportWindow

    return ExportWindow()


FEATURE = Feature(
    "export",
    window=_window,
    commands=[Command("export", f"{__name__}.command", "check", ("--caption",))],
)
