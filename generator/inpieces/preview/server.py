"""Serving the preview. The reload script is added here, so it never reaches a built site."""

import html
import json
import mimetypes
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import parse_qs, unquote, urlsplit

from ..render.policy import hash_source
from .builder import Preview, State

_HOST = "127.0.0.1"
_CHANGES = "/.changes"
_SECONDS_TO_HOLD = 25
_RELOAD = Path(__file__).with_name("reload.js").read_text(encoding="utf-8")
_BLANK_PAGE = b'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"></body>'


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__((_HOST, port), _Handler)
        self.preview = preview
        self.url = f"http://{_HOST}:{self.server_port}/"

    @contextmanager
    def running(self) -> Iterator[None]:
        Thread(target=self.serve_forever, daemon=True).start()
        with self:
            try:
                yield
            finally:
                self.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        # Another site can point a name of its own at this address, but cannot forge the Host.
        if self.headers.get("Host", "").partition(":")[0] not in (_HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        url, preview = urlsplit(self.path), self.server.preview
        if url.path == _CHANGES:
            seen = parse_qs(url.query).get("since", [""])[0]
            state = preview.wait_for_other_than(seen, _SECONDS_TO_HOLD)
            news = {"version": state.version, "mistakes": state.mistakes}
            self._send(HTTPStatus.OK, "application/json", json.dumps(news).encode())
            return
        name = unquote(url.path).removeprefix("/")
        if preview.has(f"{name}/index.html"):  # As hosts do, so that the page's links work.
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{name}/")
            self.end_headers()
            return
        name += "index.html" if url.path.endswith("/") else ""
        status, (content, state) = HTTPStatus.OK, preview.file(name)
        if content is None:
            status, name = HTTPStatus.NOT_FOUND, "404.html"
            content = (None if state.mistakes else preview.file(name)[0]) or _BLANK_PAGE
        if name.endswith(".html"):
            content = _with_reload(content, state)
        self._send(status, mimetypes.guess_type(name)[0] or "text/plain", content)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the build's messages."""

    def _send(self, status: HTTPStatus, media_type: str, content: bytes) -> None:
        with suppress(ConnectionError):  # The tab was closed or reloaded meanwhile.
            self.send_response(status)
            self.send_header("Content-Type", f"{media_type}; charset=utf-8")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(content)


def _with_reload(page: bytes, state: State) -> bytes:
    """Add the script and its panel, and widen the page's policy by just that much.

    It stays in bytes, since an edition's own file may be in any encoding.
    """
    allowed = html.escape(f"connect-src 'self'; script-src {hash_source(_RELOAD)}")
    page = re.sub(b"script-src( &#39;none&#39;)?", allowed.encode(), page, count=1)
    hidden = "" if state.mistakes else " hidden"
    panel = (
        f'<pre id="mistakes" role="alert" dir="ltr" data-version="{state.version}"{hidden}>'
        f'{html.escape(state.mistakes)}</pre><script type="module">{_RELOAD}</script>'
    )
    before, end, after = page.rpartition(b"</body>")
    return before + panel.encode() + end + after
