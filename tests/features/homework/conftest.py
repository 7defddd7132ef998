import csv
import io

import pytest

from tests.features.homework.handed_in import NAMES, SEARCHES, Homework


@pytest.fixture
def homework(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Homework(tmp_path / "hw", NAMES, SEARCHES, {"ab12": ("o_person", "op@example.org")})


@pytest.fixture
def mark(run, tmp_path, homework):
    """Each student's score, or their status if they have none. The rest is kept on it."""

    def mark(files, arguments="work"):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        mark.code, out, mark.err = run("mark hw", arguments)
        mark.rows = [*csv.DictReader(io.StringIO(out))]
        assert all(bool(row["score"]) == (row["status"] == "marked") for row in mark.rows)
        mark.feedback = [row["feedback"] for row in mark.rows]
        return [int(row["score"]) if row["score"] else row["status"] for row in mark.rows]

    return mark
