"""An export in the page. A worker draws it, and the browser downloads it."""

from dataclasses import dataclass

from nqueens_viz.drawing.fonts import Font
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.output.page.frames import Frames
from nqueens_viz.output.preparing import csv_bytes, file_name, prepared
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import Download
from nqueens_viz.state.export_request import Export, FileType
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.state import State
from nqueens_viz.views.print.figures import figure, figure_frame


@dataclass(frozen=True)
class Save(FileJob[Download]):
    export: Export

    def work(self, progress: Progress) -> Download:
        from js import measure  # of the worker

        def width(text: str, font: Font) -> float:
            return float(measure(text, *font))

        export, name = self.export, file_name(self.export)
        state, positions = prepared(export, progress)
        if export.file_type is FileType.CSV:
            return Download(name, csv_bytes(state, export, positions, width, progress))
        frame = figure_frame(state, export, width)
        picture = figure(state, export, frame, width)
        if export.file_type is FileType.PNG:
            return Download(name, frame=Frames().frame(picture, frame.scale))
        from nqueens_viz.output.svg import svg_bytes  # fontTools is slow to import

        return Download(name, svg_bytes(picture))

    def done(self, state: State, result: Download) -> State:
        state = ask(state.with_work(exporting=None), result)
        return notify(state, message("notice.saved", path=result.name))

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.with_work(exporting=None), cause)
