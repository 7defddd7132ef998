"""A course's site on this computer, which serves the page under a policy or inside a frame."""

from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.page.tab import PATIENCE, Tab


class SiteTab(Tab):
    """A tab at a web address. It does not wait for Python, which may never start."""

    def __init__(self, context, address, is_framed):
        self.context, self.top, self.visits = context, context.new_page(), 0
        self.top.goto(address)
        self.page = self.top.frames[1] if is_framed else self.top

    def keys(self, keys):
        for key in keys.split():
            self.top.keyboard.press(key)
        return self.drawn()


@contextmanager
def posted(browser, html, headers=None, frame=None, script="", **device):
    """Serve the page and open it. `frame` holds the attributes of another origin's iframe."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            is_page = self.path == "/page"
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            for name, value in (headers or {}).items() if is_page else ():
                self.send_header(name, value)
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(html if is_page else course.encode())

        def log_message(self, *ignored):
            pass

    device = {"viewport": {"width": 1280, "height": 720}, "locale": "en-GB"} | device
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server,
        browser.new_context(**device) as context,
    ):
        page = f"http://127.0.0.1:{server.server_port}/page"
        course = (
            '<meta name="viewport" content="width=device-width"><textarea></textarea>'
            f'<iframe src="{page}" {frame} '
            'style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>'
        )
        context.set_default_timeout(PATIENCE)
        context.add_init_script(script)
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            address = page if frame is None else f"http://localhost:{server.server_port}/"
            yield SiteTab(context, address, frame is not None)
        finally:
            server.shutdown()
