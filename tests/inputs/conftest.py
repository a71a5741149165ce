import os
import subprocess
import sys

import pytest

_CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (1_000_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
"""


@pytest.fixture
def command(tmp_path):
    """Runs printkit as a process of its own. `before` is Python to run in it first."""

    def run(*arguments, before="", stdout=subprocess.PIPE, **environment):
        code = f"{before}\nfrom printkit.cli import main\nmain()"
        done = subprocess.run(
            [sys.executable, *(("-c", code) if before else ("-m", "printkit")), *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | {"PRINTKIT_MESSAGES": "en", "PRINTKIT_DEBUG": "1"} | environment,
            stdout=stdout,
            stderr=subprocess.PIPE,
            timeout=120,
        )
        assert b"Traceback" not in done.stderr, done.stderr.decode(errors="replace")
        return done

    return run


@pytest.fixture
def capped(command):
    """Runs printkit within 1 GB and 20 seconds of CPU time."""
    pytest.importorskip("resource")
    if sys.platform == "darwin":
        pytest.skip("macOS does not cap address space")
    return lambda *arguments: command(*arguments, before=_CAPPED)
