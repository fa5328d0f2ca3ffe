"""Stand-ins on loopback for the services that notices go to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.serving import eventually

PASSWORD = "open-sesame"


class Listener:
    """It keeps the JSON that is posted to it. While `answering` is clear, callers are left hanging."""

    def __init__(self, status=200, reply=b"ok"):
        self.posts, self.headers, self.status = [], [], status
        self.answering = threading.Event()
        self.answering.set()
        listener = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                listener.headers.append(self.headers)
                listener.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                listener.answering.wait()
                self.send_response(listener.status)
                self.end_headers()
                self.wfile.write(reply)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # a caller that has given up
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.url = f"json://{self.host}/{PASSWORD}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def heard(self, count):
        """The text of every notice so far, once there are that many."""
        eventually(lambda: len(self.posts) >= count)
        return [post["message"] for post in self.posts]
