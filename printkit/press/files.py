"""Writing outputs so that a failure leaves the earlier ones whole."""

import os
import shutil
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from printkit.problems import BadInput, Place, Problem, problem, system_reason


def write_files(files: Mapping[Path, bytes]) -> None:
    """All or none: each is written beside its place, and if one cannot be moved in, the old ones go back."""
    new = {path: path.with_name(f".printkit-{os.getpid()}-{n}.part") for n, path in enumerate(files)}
    old = {path: beside.with_suffix(".old") for path, beside in new.items()}
    folders = {folder for path in files for folder in path.parents}
    made = sorted((folder for folder in folders if not os.path.lexists(folder)), reverse=True)
    path, replaced = Path(), list[Path]()
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            new[path].write_bytes(data)
            with suppress(OSError):  # A private file stays private.
                new[path].chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IWUSR)
            if len(files) > 1 and path.is_file():
                _keep(path, old[path])
        for path in files:
            new[path].replace(path)
            replaced.append(path)
    except OSError as error:
        failure = problem("cannot_write", Place(str(path)), reason=system_reason(error))
        raise BadInput(failure, *_put_back(replaced, old)) from error
    except KeyboardInterrupt:
        if len(files) > 1:
            _put_back(replaced, old)
        raise
    finally:
        for leftover in (*new.values(), *old.values()):
            with suppress(OSError):
                leftover.unlink()
        for folder in made:
            with suppress(OSError):
                folder.rmdir()  # Only one that a failure has left empty.


def _keep(path: Path, copy: Path) -> None:
    try:
        os.link(path, copy)
    except OSError:  # A USB stick has no hard links.
        shutil.copy2(path, copy)


def _put_back(replaced: list[Path], old: Mapping[Path, Path]) -> list[Problem]:
    stuck = []
    for path in replaced:
        try:
            if old[path].exists():
                old[path].replace(path)
            else:
                path.unlink()
        except OSError:
            stuck.append(path)
    stale = ", ".join(path.name for path in old if path not in stuck and path.exists())
    return [problem("mixed_outputs", Place(str(stuck[0].parent)), names=stale)] if stuck and stale else []
