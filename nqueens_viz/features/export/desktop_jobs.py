"""The window's export jobs. A thread draws the export and saves it in the user's documents."""

from dataclasses import dataclass
from pathlib import Path

from nqueens_viz.drawing.fonts import Measure
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.features.export.preparing import file_name
from nqueens_viz.features.export.previews import Previewing
from nqueens_viz.features.export.request import Export
from nqueens_viz.features.export.writing import VECTOR_DETAIL, png_bytes, write_export
from nqueens_viz.files.saving import save_new
from nqueens_viz.files.settings import saving_folder
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state.actions import notify
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.state import State


@dataclass(frozen=True)
class SaveExport(FileJob[Path]):
    export: Export

    def work(self, progress: Progress) -> Path:
        path = saving_folder() / file_name(self.export)
        return save_new(path, lambda file: write_export(self.export, file, progress))

    def done(self, state: State, result: Path) -> State:
        return notify(state.without_request(Export), message("notice.saved", path=str(result)))

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.without_request(Export), cause)


class PreviewInWindow(Previewing):
    def measure(self) -> Measure:
        return Painter(VECTOR_DETAIL).measure

    def image(self, picture: Picture, scale: float) -> bytes:
        return png_bytes(Painter(scale).render(picture))
