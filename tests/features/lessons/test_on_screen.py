"""A slide's code can be read and followed, and its question belongs to one step."""

import pytest

from nqueens_viz.features.lessons import presenting
from nqueens_viz.features.lessons.lesson_file import SHIPPED_LESSONS, shipped_lesson
from nqueens_viz.features.local_search.views.panels import method_listing
from nqueens_viz.views.panels import code
from tests.driver import App

ASKING = """version = 3
title = "."
[[stop]]
n = 4
{steps}
panels = ["board"]
sentence = true
caption = "Look"
question = "What now?"
answer = "Backtrack."
"""


@pytest.mark.parametrize("size", [(1280, 720), (390, 780)])
@pytest.mark.parametrize("steps", ["from = 8", "from = 7\nto = 8"])
def test_a_question_and_its_answer_leave_with_their_step(tmp_path, steps, size):
    (tmp_path / "student.toml").write_text(ASKING.format(steps=steps))
    app = App(f"--lesson '{tmp_path / 'student.toml'}'", size, by_touch=size[0] < size[1])
    app.keys("right" if "to" in steps else "")
    assert app.step == 8 and "What now?" in app.words
    assert "What now?" not in app.keys("right").words and "lift the queen" in app.words
    assert "What now?" in app.keys("left").words
    assert "Backtrack." in app.keys("right*3 pagedown").words and app.step == 8
    assert "Backtrack." not in app.keys("right").words and "What now?" not in app.words
    assert "What now?" in app.keys("pageup").words and app.step == 8


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", SHIPPED_LESSONS)
@pytest.mark.thorough
def test_the_code_of_our_slides_is_whole_and_in_large_type(name, language):
    app = App(f"--lesson {name} --lang {language} --present", (1280, 720))
    for number, slide in enumerate(shipped_lesson(name).slides):
        if "code" in slide.spec.view.shown:
            canvas, state = app.do(presenting.go_to_slide, number).canvas, app.state
            lines = (
                method_listing(canvas, state)
                if state.mode.name == "repair"
                else code.listing(canvas, state)[0]
            )
            sizes = {each.text: each.font.size for each in app.text_shapes()}
            least = min(sizes[each.text.strip()] for each in lines)
            assert least * app.painter.scale >= 22, number  # pixels


@pytest.mark.parametrize(
    ("flags", "call"),
    [
        ("", "solve(x + c)"),
        ("--lang zh", "solve(x + c)"),
        ("--show cpp", "solve(k + 1)"),
        ("--show plain-python", "solve(k + 1)"),
        ("--show python", "yield from"),
    ],
)
def test_the_recursive_call_is_lit_with_each_placement(flags, call):
    app = App(f"-n 4 --show code {flags}")
    for _ in range(10):
        shapes, ink = app.keys("right").text_shapes(), app.canvas.theme.ink
        is_lit = any(each.text.startswith(call) and each.color == ink for each in shapes)
        assert is_lit == (app.state.snapshot.kind == "place")
