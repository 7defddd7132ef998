import numpy as np
import pygame
import pypdfium2
import pytest

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import Font
from nqueens_viz.drawing.painting.raster import Painter
from nqueens_viz.features.export.formats.pdf import pdf_bytes
from nqueens_viz.features.lessons.lesson_file import shipped_lesson
from nqueens_viz.views.widgets.canvas import Canvas
from tests.driver import App
from tests.oracle import DATA


def pages_of(path):
    with pypdfium2.PdfDocument(path) as document:
        assert {round(page.get_width() / page.get_height(), 2) for page in document} == {1.78}
        images = [page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]) for page in document]
        assert not any(list(each) for each in images)
        return ["".join(page.get_textpage().get_text_range().split()) for page in document]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.thorough
def test_a_deck_has_every_stop_and_each_question_before_its_answer(export, language):
    pages = pages_of(export(f"--lesson pruning --lang {language}", "deck.pdf"))
    found = []
    for slide in shipped_lesson("pruning").slides:
        for words in filter(None, (slide.caption, slide.question, slide.answer)):
            text = "".join(words.text(language).split())
            found.append(next(at for at, page in enumerate(pages) if text in page))
            assert words is not slide.answer or found[-1] == found[-2] + 1
    assert found == sorted(found)


def test_a_step_is_a_page_and_a_play_is_its_end(export, tmp_path):
    slide = '[[stop]]\nn = 4\ncaption = "x₁ ⌊ĉ⌋"\ncounters = ["steps"]\n'
    ranges = "to = 2\n", 'to = 31\npace = "play"\n', 'to = "end"\n'
    text = 'version = 3\ntitle = "."\n' + "".join(slide + each for each in ranges)
    (tmp_path / "student.toml").write_text(text, "utf-8")
    pages = pages_of(export("--lang en", "deck.pdf", "--lesson", tmp_path / "student.toml"))
    assert len(pages) == 5 and all("x₁⌊ĉ⌋" in page for page in pages)
    assert all(f"{step}Steps" in page for step, page in zip((0, 1, 2, 31, 78), pages, strict=True))


def test_the_window_saves_the_open_lesson_and_stays_where_it_was(own_home):
    assert "slides" not in App().keys("e").words
    app = App(f"--lesson '{DATA / 'lesson-version-3.toml'}'").keys("pagedown*2")
    app.keys("e").click("Lesson's slides").click("Save")
    (saved,) = own_home.rglob("*.pdf")
    assert len(pages_of(saved)) == 7 and (app.state.guide.number, app.step) == (1, 1)


@pytest.mark.parametrize(
    ("arguments", "name", "cause"),
    [
        ("--lesson pruning", "deck.png", ".pdf"),
        ("8 --lesson pruning", "deck.pdf", "give only"),
        ("--lesson pruning --step 3", "deck.pdf", "give only"),
        ("--lesson prunning", "deck.pdf", "no such file"),
        ("--lesson pruning --max-steps 50", "deck.pdf", "Slide 3"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_file(run, tmp_path, arguments, name, cause):
    code, _, error = run("export", arguments, "-o", tmp_path / name)
    assert code == 2 and cause in error and not list(tmp_path.glob("*deck*"))


@pytest.mark.parametrize("face", ["regular", "bold"])
@pytest.mark.parametrize("words", ["Queens 2413", "皇后回溯法", "x₁ ĉ ⌊n⌋"])
def test_a_pdf_viewer_draws_the_letters_that_we_draw(words, face):
    """Text can be right to copy, and still be drawn with the wrong glyphs."""
    painter = Painter(1)
    canvas = Canvas(App().state, painter.measure)
    canvas.text(words, Box(9, 0, 590, 150), Font(face, 80))
    picture = canvas.picture(600, 150)
    ours = pygame.surfarray.array3d(painter.render(picture))[..., 0].T
    with pypdfium2.PdfDocument(pdf_bytes([picture])) as document:
        theirs = document[0].render(scale=4 / 3).to_numpy()[:150, :600, 0]
        assert np.corrcoef(ours.ravel(), theirs.ravel())[0, 1] > 0.9
