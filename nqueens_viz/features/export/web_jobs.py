"""The web page's export jobs. A worker draws the export, and the browser downloads it."""

from dataclasses import dataclass

from nqueens_viz.drawing.fonts import Measure
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.features.export.preparing import csv_bytes, file_name, prepared
from nqueens_viz.features.export.previews import Previewing
from nqueens_viz.features.export.print.figures import figure, figure_frame
from nqueens_viz.features.export.request import Export, FileType
from nqueens_viz.frontends.web.frames import Frames
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import Download
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.state import State


def _workers_measure() -> Measure:
    from js import measure

    return lambda text, font: float(measure(text, *font))


class PreviewInPage(Previewing):
    def measure(self) -> Measure:
        return _workers_measure()

    def image(self, picture: Picture, scale: float) -> bytes:
        return Frames().frame(picture, scale).encode()


@dataclass(frozen=True)
class DownloadExport(FileJob[Download]):
    export: Export

    def work(self, progress: Progress) -> Download:
        export = self.export
        name = file_name(export)
        measure = _workers_measure()
        state, positions = prepared(export, progress)
        if export.file_type is FileType.CSV:
            return Download(name, csv_bytes(state, export, positions, measure, progress))
        frame = figure_frame(state, export, measure)
        picture = figure(state, export, frame, measure)
        if export.file_type is FileType.PNG:
            return Download(name, frame=Frames().frame(picture, frame.scale))
        from nqueens_viz.features.export.formats.svg import svg_bytes  # fontTools is slow to import

        return Download(name, svg_bytes(picture))

    def done(self, state: State, result: Download) -> State:
        state = ask(state.without_request(Export), result)
        return notify(state, message("notice.saved", path=result.name))

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.without_request(Export), cause)
