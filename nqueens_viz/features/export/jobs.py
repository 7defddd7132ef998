"""The background work of the export dialog, and of an export that is being saved."""

from typing import Any

from nqueens_viz.features.export import DIALOG
from nqueens_viz.features.export.actions import chosen, sizes_to_export
from nqueens_viz.features.export.request import Export, Subject
from nqueens_viz.state.job import Job
from nqueens_viz.state.jobs import next_growth
from nqueens_viz.state.state import State


def needed(state: State, in_browser: bool) -> list[Job[Any]]:
    """Return the export jobs that should run now.

    The web page has no pygame and the window has no browser, so each imports only its own jobs.
    """
    jobs: list[Job[Any]] = []
    if state.screen.dialog == DIALOG and chosen(state).subject is Subject.GROWTH:
        sizes = sizes_to_export(state)  # so that the table can be copied at a click
        jobs += [each for each in next_growth(state, sizes) if each not in state.work.failed]
    export = state.request(Export)
    if in_browser:
        from nqueens_viz.features.export.web_jobs import DownloadExport, PreviewInPage

        return [*jobs, DownloadExport(export)] if export else jobs or [*PreviewInPage.wanted(state)]
    from nqueens_viz.features.export.desktop_jobs import PreviewInWindow, SaveExport

    return [*jobs, SaveExport(export)] if export else jobs or [*PreviewInWindow.wanted(state)]
