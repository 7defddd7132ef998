"""A page that cannot start, or cannot run its workers, names the true cause."""

import pytest

from nqueens_viz.frontends.web.building.html import CAUSES, SAID_WITHOUT_SCRIPTS
from nqueens_viz.language.catalogue import LANGUAGES, words
from tests.page.course_site import posted
from tests.page.tab import BROWSER

POLICY = "Content-Security-Policy"
SCRIPTS = "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:"
FAILING = "WebAssembly.instantiateStreaming = async () => { throw %s; };"


@pytest.fixture(scope="module")
def html(built):
    return built.read_bytes()


def check_cause(tab, cause, detail=""):
    splash = tab.page.locator("#splash")
    tab.page.locator("#splash:not(.starting)").wait_for()
    shown = splash.inner_text()
    for language in LANGUAGES:
        names = (*CAUSES, *SAID_WITHOUT_SCRIPTS, "loading")
        assert [name for name in names if words(language)(f"page.{name}") in shown] == [cause]
    assert detail in shown


@pytest.mark.parametrize(
    ("policy", "cause", "detail"),
    [
        ("script-src 'unsafe-inline' blob: data:", "policy", "wasm-eval"),
        ("script-src 'unsafe-inline' 'unsafe-eval'", "policy", "blob"),
        ("style-src 'self'", "policy", "style-src"),
        ("default-src 'self'", "scripts_blocked", ""),
        ("sandbox", "no_script", ""),
    ],
)
def test_a_policy_is_named(chromium, html, policy, cause, detail):
    with posted(chromium, html, {POLICY: policy}) as tab:
        check_cause(tab, cause, detail)


def test_a_frame_that_allows_no_scripts(chromium, html):
    with posted(chromium, html, frame="sandbox") as tab:
        check_cause(tab, "no_script")


@pytest.mark.parametrize(
    ("script", "cause", "detail"),
    [
        ("delete globalThis.WebAssembly", "no_webassembly", ""),
        ("delete globalThis.DecompressionStream", "too_old", ""),
        (FAILING % "new WebAssembly.CompileError('invalid opcode')", "too_old", "invalid opcode"),
        (FAILING % "new Error('a surprise')", "unknown", "a surprise"),
    ],
)
def test_a_fault_of_the_browser_is_named(chromium, html, script, cause, detail):
    harmless = {POLICY: "img-src 'none'", f"{POLICY}-Report-Only": "default-src 'none'"}
    with posted(chromium, html, harmless, script=script) as tab:
        check_cause(tab, cause, detail)


def test_too_little_memory(chromium, html):
    how = {"executable_path": BROWSER}
    with (
        chromium.browser_type.launch(args=["--js-flags=--wasm-max-mem-pages=16"], **how) as small,
        posted(small, html) as tab,
    ):
        check_cause(tab, "no_memory")


@pytest.mark.parametrize(
    "damage",
    [
        lambda html: html[: len(html) // 2],
        lambda html: html[:-500],
        lambda html: html[:5_000_000] + b"damage" + html[5_000_006:],
        lambda html: html[:5_000_000] + html[5_000_003:],
    ],
    ids=["half", "no end", "changed", "gap"],
)
def test_a_damaged_file(chromium, html, damage):
    with posted(chromium, damage(html)) as tab:
        check_cause(tab, "damaged")


@pytest.mark.parametrize(
    ("policy", "language", "detail"),
    [("worker-src 'none'", "en", "worker-src"), (SCRIPTS.removesuffix(" data:"), "zh", "data")],
)
def test_a_policy_that_blocks_only_the_workers(chromium, html, policy, language, detail):
    with posted(chromium, html, {POLICY: policy}, locale=language) as tab:
        tab.until("globalThis.queens").go("-n 13 --step end")
        notice = tab.page.locator("#notice:not(:empty)").text_content()
        assert words(language)("page.policy") in notice and detail in notice
        assert tab.go("-n 4").keys("ArrowRight").title.endswith(("Step 1", "1 步"))


def test_the_documented_policy_and_sandbox_are_enough(chromium, html):
    policy = f"default-src 'none'; {SCRIPTS}; worker-src blob: data:; style-src 'unsafe-inline'"
    with posted(chromium, html, {POLICY: policy}, frame='sandbox="allow-scripts"') as tab:
        tab.until("globalThis.queens").go("-n 13 --step end").shows("73,712")
