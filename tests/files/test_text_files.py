import pytest

from nqueens_viz.files.text_files import decode
from nqueens_viz.language.catalogue import BadInput, words

ROSTER = "id,name\r\n007,张一\r\n8,Ada\r\n"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", ["2", "92", "2\n", "共 92 个解", "共2个解", "上面棋盘上共2个解", "2\n\n", ROSTER]
)
def test_utf_16_is_read_with_a_mark_and_refused_with_advice_without(text, encoding):
    assert decode(f"\ufeff{text}".encode(encoding)) == text.replace("\r", "")
    with pytest.raises(BadInput) as refusal:
        decode(text.encode(encoding))
    assert "in UTF-8" in words("en")(refusal.value.root_cause)


@pytest.mark.parametrize("name", ["Müller", "Émile", "José", "Ångström", "O’Neil", "Zoë", "Weiß"])
def test_one_western_name_is_enough(name):
    text = f"id,name\n1001,{name}\n"
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("name", ["朱镕基", "王堃", "陶喆", "刘燚", "张三", "买买提·艾力"])
@pytest.mark.parametrize("form", ["{}.txt", "id,name\n1,{}\n", "学号,姓名\n1,{}\n"])
def test_one_chinese_name_is_enough(name, form):
    assert decode(form.format(name).encode("gbk")) == form.format(name)


@pytest.mark.parametrize("symbols", ["■□", "●○", "Q·"])
def test_a_board_in_gbk(symbols):
    text = ".Q..\n...Q\nQ...\n..Q.\n".translate(str.maketrans("Q.", symbols))
    assert decode(text.encode("gbk")) == text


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
