"""decisions.toml: the owners and scores that the lecturer has decided, kept with the homework."""

import os
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.drawing.text import printable
from nqueens_viz.features.homework.scoring import FULL_MARKS
from nqueens_viz.files.fields import Fields, check_version, parse_toml
from nqueens_viz.files.saving import replacing
from nqueens_viz.files.text_files import read_text
from nqueens_viz.language.catalogue import BadInput, about

DECISIONS_NAME = "decisions.toml"
VERSION = 1
LARGEST_FILE = 2_000_000  # bytes


class GivenFile(NamedTuple):
    """A piece of work that belonged to nobody, and the student to whom the lecturer gave it."""

    id: str
    file: str  # only for people to read, since a download may rename it
    work: str  # its fingerprint


class EnteredScore(NamedTuple):
    id: str
    score: int
    work: str  # the fingerprint of the student's puzzle and work when the score was entered


class Decisions(NamedTuple):
    owners: tuple[GivenFile, ...] = ()
    scores: tuple[EnteredScore, ...] = ()


def read_decisions(folder: Path) -> Decisions:
    path = str(folder / DECISIONS_NAME)
    if not os.path.lexists(path):
        return Decisions()
    with about(path):
        table = parse_toml(read_text(path, LARGEST_FILE))
        check_version(table, VERSION)
        fields = Fields(table, ("version", "owner", "score"))
        owners = _tables(fields, "owner", GivenFile._fields)
        return Decisions(
            tuple(GivenFile(*map(each.text, GivenFile._fields)) for each in owners),
            tuple(map(_score, _tables(fields, "score", EnteredScore._fields))),
        )


def _tables(fields: Fields, key: str, known: tuple[str, ...]) -> list[Fields]:
    tables = fields.table.get(key, [])
    if not (isinstance(tables, list) and all(isinstance(each, dict) for each in tables)):
        raise fields.wrong(key, "decision.wanted_tables", name=key)
    return [Fields(each, known) for each in tables]


def _score(fields: Fields) -> EnteredScore:
    if not 0 <= (score := fields.number("score")) <= FULL_MARKS:
        raise BadInput("decision.bad_score")
    return EnteredScore(fields.text("id"), score, fields.text("work"))


def save_decisions(folder: Path, decisions: Decisions) -> None:
    import tomlkit  # slow to import, and the command only reads

    owners = [each._replace(file=printable(each.file))._asdict() for each in decisions.owners]
    tables = {"owner": owners, "score": [each._asdict() for each in decisions.scores]}
    text = tomlkit.dumps({"version": VERSION, **{key: e for key, e in tables.items() if e}})
    with replacing(folder / DECISIONS_NAME) as file:
        file.write(text.encode())
