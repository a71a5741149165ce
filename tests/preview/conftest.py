import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from queue import Queue
from threading import Event
from urllib.parse import urlsplit

import pytest

from printkit import load_issue
from printkit.preview.builder import Job
from printkit.preview.run import run_preview


class Client:
    def __init__(self, address):
        self.address, self.port = address, urlsplit(address).port

    def get(self, path, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read()

    def until(self, holds):
        """The first state for which this holds. The deadline only stops a failure from hanging."""
        state, deadline = json.loads(self.get("/state")[1]), time.monotonic() + 55
        while not holds(state):
            assert time.monotonic() < deadline, state["errors"]
            state = json.loads(self.get(f"/state?after={state['version']}")[1])
        return state

    def built(self, title=None):
        return self.until(
            lambda state: (
                state["documents"]
                and all(each["id"] for each in state["documents"])
                and not state["errors"]
                and title in (None, state["title"])
            )
        )

    def shown(self, title=None):
        """As soon as the book has pages."""
        return self.until(
            lambda state: (
                state["documents"][:1]
                and state["documents"][0]["id"]
                and not (state["errors"] or state["building"])
                and title in (None, state["title"])
            )
        )

    def broken(self):
        return self.until(lambda state: state["errors"])


@pytest.fixture
def preview():
    """Starts the preview of a folder on a free port."""
    stop, runs = Event(), []

    def start(folder, messages="en", profile="home"):
        addresses, job = Queue(), Job(folder, lambda: load_issue(folder), profile=profile)
        runs.append(pool.submit(run_preview, job, messages=messages, port=0, ready=addresses.put, stop=stop))
        return Client(addresses.get(timeout=60))

    with ThreadPoolExecutor() as pool:
        yield start
        stop.set()
    for each in runs:
        each.result()
