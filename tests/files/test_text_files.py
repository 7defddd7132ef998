import pytest

from nqueens_viz.files.text_files import decode
from nqueens_viz.language.catalogue import BadInput, words

ROSTER = "id,name\r\n007,张一\r\n8,Ada\r\n"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", ["2", "92", "2\n", "共 92 个解", "共2个解", "上面棋盘上共2个解", "2\n\n", ROSTER]
)
def test_utf_16_needs_no_mark(text, encoding):
    assert decode(text.encode(encoding)) == text.replace("\r", "")


@pytest.mark.parametrize("text", ["一共2个解", "2\u30004\u30001\u30003\u3000\u3000\n" * 2])
def test_utf_16_whose_zeros_lean_to_neither_side_is_big_endian(text):
    assert decode(text.encode("utf-16-be")) == text


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
@pytest.mark.parametrize("zeros", [1, 2, 3, 512])
def test_stray_zeros_are_named_with_their_line_and_not_taken_for_utf_16(encoding, zeros):
    for at in range(len(ROSTER) + 1):
        before = ROSTER[:at]
        with pytest.raises(BadInput) as refusal:
            decode((before + "\0" * zeros + ROSTER[at:]).encode(encoding))
        line = before.count("\r") + 1
        assert f"line {line} has a control character, of code 0" in words("en")(
            refusal.value.root_cause
        )
