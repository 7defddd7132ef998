"""Damaged rosters, tasks, records, codes and links work or get a message: nothing else."""

import random
import re
from contextlib import suppress
from urllib.parse import quote

import pytest

from nqueens_viz.cli.window import state_at
from nqueens_viz.features.homework.roster import read_roster
from nqueens_viz.features.homework.scoring import score_code
from nqueens_viz.features.practice import coursework
from nqueens_viz.features.practice.hand_in import Damaged, HandIn, code_of, find_codes
from nqueens_viz.features.practice.record import parse_record
from nqueens_viz.features.practice.task_file import parse_task, plain_id
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import BadInput, words
from nqueens_viz.state import display
from nqueens_viz.state.screen import Page
from tests.driver import App
from tests.features.homework.handed_in import as_csv, as_xlsx
from tests.oracle import DATA

ROSTER = [["First name", "Last name", "ID number"], ["Ann", "Lee", "007"], ["三", "张", "ab12"]]
TASK = (DATA / "task-version-1.toml").read_text("utf-8")
ATTEMPT = (DATA / "attempt-version-1.json").read_text("utf-8")
LINKS = [
    "-n 6 -a bfs --step 60 --block 1,2 --pin 3,3 --lang zh",
    "-n 5 -a best --random-costs 2 --maximize --mode practice --ask-bounds",
    "-n 4 --mode compare --compare dfs,dfs:middle --speed 20 --play --show code",
    "--lesson backtracking --stop 2 --theme dark --notation zero",
]
SPLINTERS = [
    *"019-,;:=.\"'[]{}\\% \n\t\0éU张²\u200b",
    *("", "", "-1", "1e99", "nan", "true", "null", "[]", "{}", "[[]]", '"own"', "\\ud800"),
    "9" * 30,
    "9" * 5000,
]


@pytest.fixture(params=[150, pytest.param(3000, marks=pytest.mark.slow)])
def chances(request):
    return map(random.Random, range(request.param))


def damaged(text, chance):
    """A whole word or number gives way more often than not, so that the rest still parses."""
    for _ in range(chance.randint(1, 2)):
        start, end = chance.choice([each.span() for each in re.finditer(r"\w+|$", text)])
        if chance.random() < 0.3:
            start = chance.randrange(len(text) + 1)
            end = start + chance.randrange(4)
        text = text[:start] + chance.choice([*SPLINTERS, *"0123456789"]) + text[end:]
    return text


def with_bytes_changed(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + chance.randbytes(2) + data[at + chance.choice([2, 2, 2, 50, 9999]) :]


def test_a_roster_gives_different_ids_or_a_message(chances, tmp_path):
    text, workbook, read = as_csv(ROSTER), as_xlsx(ROSTER), 0
    for chance in chances:
        copies = [
            ("a.csv", damaged(text.decode(), chance).encode()),
            ("b.csv", with_bytes_changed(text, chance)),
            ("c.xlsx", with_bytes_changed(workbook, chance)),
        ]
        for name, data in copies:
            (tmp_path / name).write_bytes(data)
            with suppress(BadInput):
                ids = [plain_id(each.id) for each in read_roster(str(tmp_path / name)).people]
                assert ids and all(ids) and len(set(ids)) == len(ids)
                read += 1
    assert read > 20


def test_a_task_that_is_read_can_be_done(chances):
    read = 0
    for chance in chances:
        with suppress(BadInput):
            app = App().do(coursework.open_task, parse_task(damaged(TASK, chance)))
            assert app.do(display.type_text, "ab12").keys("enter enter n 1 h").picture().shapes
            read += 1
    assert read > 5


def test_an_attempt_that_is_read_can_be_listed_and_resumed(chances):
    read = 0
    for chance in chances:
        texts = {"file": damaged(ATTEMPT, chance)}
        attempts, trouble = parse_record(texts)
        assert bool(attempts) != bool(trouble)
        for attempt in attempts:
            app = App("--mode practice").do(coursework.with_record, texts)
            assert app.do(coursework.show_exercises).picture().shapes
            assert app.do(coursework.resume, attempt).keys("n 1 h").picture().shapes
            read += 1
    assert read > 5


def test_a_changed_code_is_never_taken_for_another(chances):
    code = HandIn("29T7", "HRZ30T", (7, 9, 1, 0, 30, 1_600_000))
    for chance in chances:
        found = find_codes(damaged(code_of(code), chance))
        assert all(each == code or isinstance(each, Damaged) for each in found)


def test_any_answers_in_a_whole_code_get_a_score(chances):
    task = parse_task(TASK)
    for chance in chances:
        tag, search = chance.choice([*task.searches.items()])
        answers = chance.choices([*range(14), 10**30], k=chance.randrange(9))
        (code,) = find_codes(code_of(HandIn(task.tag, tag, tuple(answers))))
        with suppress(BadInput):
            score, feedback, *_ = score_code(code, search)
            assert 0 <= score <= 100 and words("en")(feedback)


@pytest.mark.thorough
def test_any_address_opens_a_screen(chances, capsys):
    app, page = App(), Page("page")
    for chance in chances:
        link = chance.choice(LINKS)
        for fragment in quote(damaged(link, chance)), damaged(quote(link), chance):
            state = state_at(fragment, Settings(), page)
            assert app.do(lambda _, state=state: state).picture().shapes
    assert capsys.readouterr() == ("", "")
