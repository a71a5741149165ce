"""The printkit that is installed for this Python serves the studio's page, labels and pictures."""

import re
import subprocess
import sys
import tempfile
from urllib.request import ProxyHandler, Request, build_opener

ASKED = {
    "": None,
    "static/studio/main.js": None,
    "static/vendor/preact.js": None,
    "api/start": b'{"start": "plain", "title": "own", "author": "a"}',
    "api/form?issue=own": b'{"keys": ["title"]}',
    "cover.png?issue=own": None,
}

with tempfile.TemporaryDirectory() as folder:
    command = [
        sys.executable,
        "-m",
        "printkit",
        "studio",
        "--no-open",
        "--port",
        "0",
        "--messages",
        "en",
        ".",
    ]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            ((address, token),) = re.findall(r"(http\S+)\?token=(\S+)", server.stderr.readline())
            for path, body in ASKED.items():
                request = Request(address + path, body, {"Authorization": f"Bearer {token}"})
                assert build_opener(ProxyHandler({})).open(request, timeout=120).read(), path
        finally:
            server.terminate()
