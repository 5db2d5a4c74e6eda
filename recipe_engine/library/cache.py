"""Keep what was made from files, for as long as none of those files changes."""

import os
import threading
import time
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Generic, TypeVar

# Some file systems count in steps of two seconds, so a second edit that soon may not show.
SETTLING_SECONDS = 2
_MOST_KEPT = 1024

_Stamp = tuple[float, float, int, int] | None
_Made = TypeVar("_Made")


class WatchedFiles:
    """Remembers the paths that some work looked at, even missing ones, to tell when any changes."""

    def __init__(self) -> None:
        self._stamps: dict[str, _Stamp] = {}
        self._began = time.time()

    def add(self, path: Path) -> None:
        """Note a path before it is read, so that an edit during the work counts as a change."""
        self._stamps.setdefault(str(path), _stamp(str(path)))

    def is_settled(self) -> bool:
        times = (each for stamp in self._stamps.values() if stamp for each in stamp[:2])
        until = time.time() + SETTLING_SECONDS
        return not any(self._began - SETTLING_SECONDS < each < until for each in times)

    def sees_no_change(self) -> bool:
        return all(_stamp(path) == stamp for path, stamp in self._stamps.items())


class FileCache(Generic[_Made]):
    """Keeps results, but no failures, until their files change. Threads may share it."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[WatchedFiles, _Made]] = {}
        self._making = threading.Lock()

    def get(self, key: Hashable, make: Callable[[WatchedFiles], _Made]) -> _Made:
        if kept := self._current(key):
            return kept[1]
        # One at a time, or a crowd of first requests would each do the work, and take its memory.
        with self._making:
            if kept := self._current(key):
                return kept[1]
            self._kept.pop(key, None)
            made = make(files_seen := WatchedFiles())
            if files_seen.is_settled():
                self._kept[key] = files_seen, made
            if len(self._kept) > _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
        return made

    def _current(self, key: Hashable) -> tuple[WatchedFiles, _Made] | None:
        kept = self._kept.get(key)
        return kept if kept and kept[0].sees_no_change() else None


def _stamp(path: str) -> _Stamp:
    try:
        status = os.stat(path)  # noqa: PTH116 - this is on every request's path
    except (OSError, ValueError):
        return None
    return status.st_mtime, status.st_ctime, status.st_size, status.st_ino
