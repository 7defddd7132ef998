"""Copying inside another site's frame, where the browser refuses navigator.clipboard."""

import pytest

from nqueens_viz.language.catalogue import words
from tests.page.course_site import posted

NO_COMMAND = "document.execCommand = () => false"
NOTE_COPY = "addEventListener('copy', () => { globalThis.hasCopied = true; })"
SELECTED = "(field) => field.value.slice(field.selectionStart, field.selectionEnd)"
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def html(built):
    return built.read_bytes()


def copy_link(tab):
    tab.until("globalThis.queens").go("-n 6").page.locator("canvas").focus()
    return tab.keys("Control+c")


def pasted(tab):
    field = tab.top.locator("textarea")
    field.press("Control+v")
    return field.input_value()


def test_the_older_way_copies(chromium, html):
    with posted(chromium, html, frame="", script=NOTE_COPY) as tab:
        copy_link(tab).until("globalThis.hasCopied")
        assert tab.page.locator("#notice").text_content().startswith("Copied")
        assert tab.keys("ArrowRight").title.endswith("Step 1")
        assert pasted(tab).endswith("/page#-n%206")


def test_otherwise_the_text_is_shown_selected(chromium, html):
    with posted(chromium, html, frame="", script=NO_COMMAND) as tab:
        dialog = copy_link(tab).page.locator("#copy")
        dialog.wait_for()
        link, title = tab.page.locator("#copy-text").evaluate(SELECTED), tab.drawn().title
        assert link.endswith("/page#-n%206")
        assert "would not copy" in tab.page.locator("#notice").text_content()
        assert tab.keys("Control+c ArrowRight Escape").title == title and dialog.is_hidden()
        assert tab.keys("ArrowRight").title.endswith("Step 1")
        assert pasted(tab) == link


def test_on_a_phone_it_is_closed_by_a_tap(chromium, html):
    with posted(chromium, html, frame="", script=NO_COMMAND, locale="zh", **PHONE) as tab:
        tab.until("globalThis.queens").go("-n 6").page.locator("canvas").focus()
        tab.top.touchscreen.tap(*tab.keys("e").where(words("zh")("in_page.key.copy")))
        dialog = tab.page.locator("#copy")
        dialog.wait_for()
        assert words("zh")("page.copy_by_touch") in dialog.inner_text()
        assert tab.drawn().page.locator("#copy-text").evaluate(SELECTED).endswith("#-n%206")
        dialog.get_by_text(words("zh")("page.close")).tap()
        dialog.wait_for(state="hidden")
