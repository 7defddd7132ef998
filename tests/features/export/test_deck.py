"""A lesson as a PowerPoint file."""

import io

import pytest
from PIL import Image
from pptx import Presentation

from nqueens_viz.features.lessons.lesson_file import shipped_lesson
from tests.driver import App

EXTERNAL = """version = 4
title = "Mine"
[[stop]]
n = 4
to = 2
caption = "<b>&amp; x₁"
text = "So 9 + 6 = 15 here"
notes = "Say this.\\nThen that."
[[stop]]
n = 4
to = "end"
pace = "play"
caption = "Plays"
"""


def words_on(slide):
    """Without the spaces, since a formula's are unbreakable."""
    texts = (each.text_frame.text for each in slide.shapes if each.has_text_frame)
    return "".join("".join(texts).split())


def image_on(slide):
    (picture,) = [each for each in slide.shapes if hasattr(each, "image")]
    return Image.open(io.BytesIO(picture.image.blob))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.thorough
def test_every_stop_has_its_words_as_text_and_its_notes(export, language):
    deck = Presentation(export(f"--lesson square-tests --lang {language}", "deck.pptx"))
    slides = shipped_lesson("square-tests").slides
    for number, slide in enumerate(slides, start=1):
        own = [each for each in deck.slides if f"{number}/{len(slides)}" in words_on(each)]
        notes = slide.notes.text(language)
        own = [each for each in own if each.notes_slide.notes_text_frame.text == notes]
        for words in (slide.caption, slide.text, slide.question, slide.answer):
            assert "".join(words.text(language).split()) in words_on(own[-1])
        if slide.question:
            assert "".join(slide.question.text(language).split()) in words_on(own[-2])
            assert "".join(slide.answer.text(language).split()) not in words_on(own[-2])
    for shape in (shape for slide in deck.slides for shape in slide.shapes):
        assert 0 <= shape.left <= deck.slide_width - shape.width
        assert 0 <= shape.top <= deck.slide_height - shape.height


def test_a_step_is_a_slide_and_a_play_is_a_gif(export, tmp_path):
    (tmp_path / "student.toml").write_text(EXTERNAL, "utf-8")
    slides = list(Presentation(export("", "a.pptx", "--lesson", tmp_path / "student.toml")).slides)
    assert [each.shapes.title.text for each in slides] == [*["<b>&amp; x₁"] * 3, "Plays"]
    assert [image_on(each).format for each in slides] == ["PNG", "PNG", "PNG", "GIF"]
    assert image_on(slides[-1]).n_frames > 10 and image_on(slides[-1]).width > 1800
    assert slides[0].notes_slide.notes_text_frame.text == "Say this.\nThen that."
    assert slides[0].placeholders[1].text == "So 9\xa0+\xa06\xa0=\xa015 here"


def test_the_window_saves_a_deck(own_home, tmp_path):
    (tmp_path / "student.toml").write_text(EXTERNAL, "utf-8")
    app = App(f"--lesson '{tmp_path / 'student.toml'}'")
    app.keys("e").click("Lesson's slides").click("PowerPoint").click("Save")
    (saved,) = own_home.rglob("*.pptx")
    assert len(Presentation(saved).slides) == 4
