import os
import socket
import subprocess
import sys
import time
import urllib.request
import zipfile

import pytest

from runebook.paths import PROJECT


def test_the_wheel_serves_the_site_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=PROJECT, check=True
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    options = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}}
    where = [sys.executable, "-c", "from runebook.paths import PROJECT; print(PROJECT)"]
    assert subprocess.check_output(where, text=True, **options).startswith(str(tmp_path))

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = subprocess.Popen([sys.executable, "-m", "runebook", "serve", "--port", str(port)], **options)
    try:
        assert b"Exhaust Fury Rune" in fetch_when_up(f"http://127.0.0.1:{port}/", server)
        packed = "assets/runebook/pyodide/python_stdlib.zip"
        assert b"runebook_board/bridge.pyc" in fetch_when_up(f"http://127.0.0.1:{port}/{packed}", server)
    finally:
        server.terminate()
        server.wait()


def fetch_when_up(address, server):
    for _ in range(240):
        try:
            return urllib.request.urlopen(address, timeout=60).read()
        except OSError:
            assert server.poll() is None
            time.sleep(0.5)
    return pytest.fail("the server never answered")
