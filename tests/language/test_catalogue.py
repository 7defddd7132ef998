import re
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from nqueens_viz.drawing.fonts import font_file
from nqueens_viz.language.catalogue import words
from nqueens_viz.language.numbers import byte_size, compact
from nqueens_viz.resources import ASSETS
from tests.real_window import ROOT

SOURCE = "\n".join(path.read_text("utf-8") for path in (ROOT / "nqueens_viz").rglob("*.py"))


def fields(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def test_both_locales_have_the_same_keys_and_fields():
    english, chinese = words("en").sentences, words("zh").sentences
    assert english.keys() == chinese.keys()
    for key, sentence in english.items():
        plural_only = {"count"} if key.startswith("speed.") else set()
        assert fields(sentence) - plural_only == fields(chinese[key]), key


def test_every_key_in_the_source_is_in_the_catalogue():
    used = set(re.findall(r'(?:say|message|BadInput)\(\s*"(\w+\.\w+)"', SOURCE))
    assert len(used) > 150
    assert used <= words("en").sentences.keys()


@pytest.mark.parametrize("face", ["regular", "bold"])
def test_the_font_has_every_glyph(face):
    texts = [path.read_text("utf-8") for path in ASSETS.rglob("*.toml")]
    texts += [path.read_text("utf-8") for path in (ROOT / "nqueens_viz" / "views").rglob("*.py")]
    with TTFont(font_file(face)) as font:
        known = set(map(chr, font.getBestCmap()))
    assert set("".join(texts)) - known == {"\n"}


def test_numbers():
    assert [compact(n, words("en")) for n in (999, 1500, 999_999, 260_307_061)] == [
        "999",
        "1.5k",
        "1M",
        "260M",
    ]
    assert compact(260_307_061, words("zh")) == "2.6亿"
    assert byte_size(37_400_000_000) == "37 GB"
    assert words("en")("story.finished", count=1) == "Finished: 1 solution."
