import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from queue import Queue
from threading import Event
from urllib.parse import urlencode, urlsplit

import pytest

from printkit.studio.run import run_studio


class Studio:
    """A running studio, asked as its own page asks it. `issue` is the one that calls are about."""

    def __init__(self, address, root):
        self.address, self.root, self.port = address, root, urlsplit(address).port
        self.token, self.issue, self.lang = address.partition("token=")[2], "", "ja"

    @property
    def folder(self):
        return self.root / self.issue

    def fetch(self, path, body=None, headers=None, **asked):
        query = urlencode({"issue": self.issue, "lang": self.lang, "say": "en", **asked})
        headers = {"Authorization": f"Bearer {self.token}"} if headers is None else headers
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request("GET" if body is None else "POST", f"{path}?{query}", body, headers)
            response = connection.getresponse()
            return response.status, response.read(), response.headers

    def ask(self, call, **given):
        status, body, _ = self.fetch(f"/api/{call}", json.dumps(given))
        return status, json.loads(body)

    def __call__(self, call, **given):
        status, answer = self.ask(call, **given)
        assert status == 200, answer
        return answer

    def start(self, start, title="ためし"):
        self.issue = self("start", start=start, title=title, author="作者")
        return self.folder

    def state(self, showing="rulebook"):
        """With the files as they are now."""

        def is_shown(state):
            return any(each["id"] for each in state["documents"] if each["name"] == showing)

        self("overview")
        state, deadline = {"version": "", "building": True}, time.monotonic() + 120
        while state["building"] or not (state["errors"] or is_shown(state)):
            assert time.monotonic() < deadline
            state = json.loads(self.fetch("/state", after=state["version"], showing=showing)[1])
        return state

    def finished(self, kind):
        """The deadline only stops a failure from hanging."""
        deadline = time.monotonic() + 180
        while (errand := self("errand", kind=kind))["status"] == "working":
            assert time.monotonic() < deadline
            time.sleep(0.1)
        return errand


@pytest.fixture
def open_studio(tmp_path):
    stop, runs = Event(), []

    def start(messages="en", allow_python=False):
        addresses, root = Queue(), tmp_path.resolve() / "studio"
        options = {"messages": messages, "allow_python": allow_python, "port": 0, "stop": stop}
        runs.append(pool.submit(run_studio, root, ready=addresses.put, **options))
        return Studio(addresses.get(timeout=60), root)

    with ThreadPoolExecutor() as pool:
        yield start
        stop.set()
    for each in runs:
        each.result()


@pytest.fixture
def studio(open_studio):
    return open_studio()
