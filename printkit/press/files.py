"""Writing outputs so that a failure leaves the earlier ones whole."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from printkit.problems import BadInput, Place, problem


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write them all beside their places first, and only then move each into place."""
    partial = {path: path.with_name(f".printkit-{os.getpid()}-{n}.part") for n, path in enumerate(files)}
    folders = {folder for path in files for folder in path.parents}
    new = sorted((folder for folder in folders if not os.path.lexists(folder)), reverse=True)
    path = Path()
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            partial[path].write_bytes(data)
        for path in files:
            partial[path].replace(path)
    except OSError as error:
        raise BadInput(problem("cannot_write", Place(str(path)), reason=error.strerror)) from error
    finally:
        for leftover in partial.values():
            with suppress(OSError):
                leftover.unlink()
        for folder in new:
            with suppress(OSError):
                folder.rmdir()  # Only one that a failure has left empty.
