"""chardet's statistics, cut down to the encodings that we read."""

import codecs
from pathlib import Path

from nqueens_viz.files.text_files import ENCODINGS


def trim_models(folder: Path) -> None:
    """Rewrite a copy of chardet's `models` folder without the models of other encodings."""
    from chardet.models._format import read_models, write_model_artifacts

    wanted = {codecs.lookup(each).name for each in ENCODINGS}
    models = read_models(folder / "models.bin")
    kept = {
        name: model
        for name, model in models.items()
        if codecs.lookup(name.partition("/")[2]).name in wanted
    }
    weights = (folder / "idf.bin").read_bytes()
    write_model_artifacts(kept, folder / "models.bin")
    (folder / "idf.bin").write_bytes(weights)  # so that the page scores as the desktop does
