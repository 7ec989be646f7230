"""A host with the habits and the mishaps of real ones."""

import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from runebook.site.destination import read_files
from runebook.site.offline import with_offline_list

_FEW_PAGES = ("index.html", "manual/offline/index.html", "glossary/index.html", "rules/index.html", "sw.js")


def write_offline_list(folder):
    (folder / "offline.json").write_bytes(with_offline_list(read_files(folder))["offline.json"])


def small_site(built, folder):
    """A few real pages, which are saved in a moment. A stand-in makes up each optional group."""
    left_out = shutil.ignore_patterns("pyodide", "pictures", "*.json")
    shutil.copytree(built / "assets", folder / "assets", ignore=left_out)
    for name in _FEW_PAGES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(built / name, folder / name)
    for name in ("cards/", "cards/a-card/", "learn/café, b/", "assets/runebook/0/pyodide/"):
        (folder / name).mkdir(parents=True, exist_ok=True)
        (folder / name / "index.html").write_text(f"<meta charset=utf-8><h1>{name}</h1>", encoding="utf-8")
    write_offline_list(folder)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        mishap = "down" if self.server.is_down else self.server.mishaps.get(self.path)
        if mishap == "missing":
            self.send_error(404)
        elif mishap == "moved":
            self.send_response(301)
            self.send_header("Location", f"{self.path}index.html")
            self.end_headers()
        elif mishap in ("cut", "silent"):
            self.send_response(200)
            self.send_header("Content-Length", "100000")
            self.end_headers()
            self.wfile.write(b"<p>")
            self.server.has_ended.wait(0 if mishap == "cut" else None)
        elif mishap != "down":
            with suppress(ConnectionError):
                super().do_GET()

    def end_headers(self):
        # So that nothing but the saved copy can answer while the host is down.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}/"
        self.asked, self.mishaps, self.is_down = [], {}, False
        self.has_ended = threading.Event()


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.has_ended.set()
            host.shutdown()
