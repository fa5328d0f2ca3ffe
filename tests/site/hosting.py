"""The built site on a plain file server, under a sub-path."""

import gzip
import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/some/where/"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = os.fspath(self.server.folder)
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/none")

    def do_GET(self):
        if not self.server.cut:
            self.server.asked.append(self.path.removeprefix(SUB_PATH))
            super().do_GET()

    def log_message(self, *_):
        pass


class FileHost(ThreadingHTTPServer):
    """While it is `cut`, it hangs up on every request."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.folder, self.cut, self.asked = Path(folder), False, []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A page that is closed leaves in the middle of a download."""


def sizes(site, names):
    """In bytes: as a host that gzips would send these files, and as they are."""
    files = [(site / (name or "index.html")).read_bytes() for name in set(names)]
    return sum(min(len(each), len(gzip.compress(each, 6))) for each in files), sum(map(len, files))
