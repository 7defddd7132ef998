from nqueens_viz.drawing.fonts import BODY
from nqueens_viz.drawing.text import shorten, wrap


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
