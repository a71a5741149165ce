"""What is remembered from one edition to the next. A key must hold all that its value was made from."""

import functools
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sized
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

T = TypeVar("T")
_EVERY: list["Cache"] = []
_SETTLED = 3e9
"""Nanoseconds after which a file cannot change again without a change of its times, even on FAT."""


if TYPE_CHECKING:
    from functools import cached_property as cached_property  # noqa: TID251
else:

    class cached_property(functools.cached_property):  # noqa: TID251
        """Without Python 3.11's lock, which a search would hold while it lets another thread work."""

        def __get__(self, instance: Any, owner: Any = None) -> Any:
            if instance is None:
                return self
            value = instance.__dict__[self.attrname] = self.func(instance)
            return value


class Cache:
    """The last so many values. One that `is_forgotten`, by `forget`, lives as long as the process."""

    def __init__(self, size: int, is_forgotten: bool = True) -> None:
        self._size, self._values = size, OrderedDict[Hashable, Any]()
        if is_forgotten:
            _EVERY.append(self)

    def get(self, key: Hashable, make: Callable[[], T], is_good: Callable[[T], bool] | None = None) -> T:
        """One that is no longer good is made again."""
        value: T = self._values.pop(key, _EVERY)
        if value is _EVERY or (is_good and not is_good(value)):
            value = make()
        self._values[key] = value
        if len(self._values) > self._size:
            self._values.popitem(last=False)
        return value

    def clear(self) -> None:
        self._values.clear()


def forget() -> None:
    for cache in _EVERY:
        cache.clear()


@dataclass(frozen=True, eq=False, slots=True)
class Same:
    """A key that only this very object matches."""

    value: object

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value


@dataclass(frozen=True, slots=True)
class Equal:
    """A key for a value that has no hash."""

    value: object = field(hash=False)


_DIGESTS = Cache(2048)


def digest(path: Path) -> bytes:
    """Of a file's contents, or nothing if it cannot be read: that is for its reader to tell."""

    def read() -> bytes:
        return blake2b(path.read_bytes(), digest_size=16).digest()

    try:
        status = path.stat()
        times = status.st_mtime_ns, status.st_ctime_ns
        if time.time_ns() - max(times) < _SETTLED:
            return read()
        return _DIGESTS.get((path, status.st_ino, status.st_size, times), read)
    except OSError:
        return b""


@dataclass
class Memo:
    """One edition's use of the values that it shares with others.

    Nothing is shared whose making gave a warning, or used a value whose making did. So a shared value
    needs no warning told again. `watched` are the lists that warnings go to.
    """

    shared: dict[Hashable, Any] = field(default_factory=dict)
    watched: list[Sized] = field(default_factory=list)
    _own: dict[Hashable, Any] = field(default_factory=dict, init=False)
    _own_uses: int = field(default=0, init=False)

    def get(self, key: Hashable, make: Callable[[], T], warns_once: bool = False) -> T:
        """A value that warns is made each time, unless it `warns_once` in this edition."""
        value: T = self.shared.get(key, self)
        if value is not self:
            return value
        if key in self._own:
            self._own_uses += 1
            value = self._own[key]
            return value
        before = self._alarms()
        value = make()
        if self._alarms() == before:
            self.shared[key] = value
        elif warns_once:
            self._own_uses += 1
            self._own[key] = value
        return value

    def _alarms(self) -> list[int]:
        return [self._own_uses, *map(len, self.watched)]
