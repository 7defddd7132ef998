import pytest

from nqueens_viz.drawing.fonts import BODY, BOLD, EVERYDAY, characters_of, spans
from nqueens_viz.drawing.text import shorten, wrap, wrap_prose


def letters(text, font):
    return len(text)


def test_english_wraps_at_spaces_and_a_long_word_is_split():
    assert wrap("one two three", BODY, 7, letters) == ["one two", "three"]
    assert wrap("abcdefghij", BODY, 4, letters) == ["abcd", "efgh", "ij"]


def test_no_chinese_line_starts_with_closing_punctuation():
    assert wrap("一二三，四五六。", BODY, 3, letters) == ["一二", "三，四", "五六。"]


def test_shorten():
    assert shorten("abcdef", BODY, 4, letters) == "abc…"
    assert shorten("abcdef", BODY, 4, letters, keep_end=True) == "…def"


@pytest.mark.parametrize(
    "formula", ["x = (2, 4, 1, 3)", "|i − j| ≠ |xᵢ − xⱼ|", "⌊n / 2⌋ + 1 ≤ ĉ(x)"]
)
@pytest.mark.parametrize("around", ["and so we get {} for each", "于是我们得到 {} 这个式子"])
def test_a_formula_is_never_broken(formula, around):
    for width in range(len(formula), 50):
        assert any(formula in e for e in wrap_prose(around.format(formula), BODY, width, letters))


def test_prose_keeps_its_breaks_and_wraps_between_words_in_brackets():
    assert wrap_prose("a\nb (some more words)", BODY, 13, letters) == [
        "a",
        "b (some more",
        "words)",
    ]
    assert wrap_prose("aa + bb + cc", BODY, 7, letters) == ["aa + bb", "+ cc"]


def test_each_character_is_drawn_by_a_face_that_has_it():
    for font in (BODY, BOLD):
        pieces = spans("x₁ xᵢ nⁿ ĉ ≤ ⌊解⌋", font)
        assert "".join(piece for piece, _ in pieces) == "x₁ xᵢ nⁿ ĉ ≤ ⌊解⌋"
        assert all(set(piece) <= characters_of(face.face) for piece, face in pieces)
        everyday = {each for each in map(chr, range(0x10000)) if EVERYDAY.fullmatch(each)}
        assert everyday <= characters_of(font.face)
