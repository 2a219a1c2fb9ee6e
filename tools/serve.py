"""Serve dist/ on loopback."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

port = int(sys.argv[1]) if len(sys.argv) > 1 else 8000
server = ThreadingHTTPServer(
    ("127.0.0.1", port), partial(SimpleHTTPRequestHandler, directory="dist")
)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
