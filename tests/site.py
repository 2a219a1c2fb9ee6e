"""Serves the built site under a sub-path, as Pages does, and finds a browser for it."""

import os
import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

DIST = Path(__file__).parent.parent / "dist"
SUB_PATH = "/knight-and-rook/"


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        if not path.startswith(SUB_PATH):
            return str(DIST / "outside-the-site")
        self.directory = str(DIST)
        return super().translate_path(path.removeprefix(SUB_PATH))

    def log_message(self, *args):
        pass


@contextmanager
def served_site():
    """Gives the site's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


def chromium_options():
    """Keyword arguments for Playwright's `launch`."""
    return {"executable_path": os.environ.get("CHROMIUM") or shutil.which("chromium")}
