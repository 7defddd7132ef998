"""A browser's tab, driven as a person would: it finds where a text is, and points there."""

import json
import shutil
from urllib.parse import quote

# Chrome comes first because Ubuntu's Chromium is a snap, which cannot read the temporary folder.
BROWSER = shutil.which("google-chrome") or shutil.which("chromium")
PATIENCE = 60_000  # milliseconds
TROUBLE = ("error", "warning")  # Python's log and its warnings reach the console as the second
TEXTS = """
import json, js
loop = js.queens.loop
units = loop._scale / js.devicePixelRatio
texts = [each for each in loop.controller.canvas.shapes if type(each).__name__ == "Text"]
json.dumps([(each.text, *(side * units for side in each.box.centre)) for each in texts])
"""


class Tab:
    def __init__(self, browser, path, **device):
        device = {"viewport": {"width": 1280, "height": 720}, "locale": "en-GB"} | device
        self.context = browser.new_context(offline=True, **device)
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.context.set_default_timeout(PATIENCE)
        self.page, self.address, self.visits = self.context.new_page(), path.as_uri(), 0
        self.requests, self.errors = [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: said.type in TROUBLE and self.errors.append(said.text))
        self.page.goto(self.address)
        self.until("globalThis.queens")

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.context.close()

    def check_quiet(self):
        errors, self.errors = self.errors, []
        assert errors == [], errors
        assert [
            e for e in self.requests if not e.startswith((self.address, "blob:", "data:"))
        ] == []

    def until(self, condition):
        self.page.wait_for_function(f"() => Boolean({condition})")
        return self

    def drawn(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return self

    def go(self, flags):
        self.visits += 1  # so that the address is a new one
        fragment = quote(flags + " " * self.visits)
        self.page.evaluate(
            "(hash) => new Promise((done) => {"
            "addEventListener('hashchange', done, {once: true}); location.hash = hash; })",
            fragment,
        )
        return self.drawn()

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)
        return self.drawn()

    def texts(self):
        return json.loads(self.page.evaluate("(code) => queens.python.runPython(code)", TEXTS))

    def where(self, text):
        return [place for each, *place in self.texts() if each == text][-1]

    def click(self, text):
        self.page.mouse.click(*self.where(text))
        return self.drawn()

    def tap(self, text):
        self.page.touchscreen.tap(*self.where(text))
        return self.drawn()

    def shows(self, text):
        """Waits for it."""
        for _ in range(PATIENCE // 250):
            if text in self.words:
                return self
            self.page.wait_for_timeout(250)
        raise AssertionError(f"{text!r} is not in {self.words!r}")

    def choose(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.drawn().keys("Control+o")  # the frame lets Playwright start to listen
        chooser.value.set_files(path)
        return self

    def download(self, text):
        with self.page.expect_download() as download:
            self.click(text)
        return download.value.suggested_filename, download.value.path().read_bytes()

    @property
    def words(self):
        return " ".join(text for text, _, _ in self.texts())

    @property
    def sentence(self):
        return self.page.locator("[aria-live]").text_content()

    @property
    def title(self):
        return self.page.title()
