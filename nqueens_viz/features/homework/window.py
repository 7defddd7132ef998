"""Naming a homework's index when it is dropped on the window, which cannot open it."""

from collections.abc import Sequence

from nqueens_viz.language.catalogue import about
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state.hooks import WindowHooks
from nqueens_viz.state.opening import Dropped, FileReader, refusal

INDEX_HEADINGS = "student,puzzle,tested,steps"  # of every version of the index


def _refuse_index(dropped: Dropped, text: str, progress: Progress) -> None:
    with about(dropped.name):
        if text.startswith(INDEX_HEADINGS):
            raise refusal("refused.index")


class HomeworkWindow(WindowHooks):
    def file_readers(self) -> Sequence[FileReader]:
        return [FileReader(95, _refuse_index)]
