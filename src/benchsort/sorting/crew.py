"""Sharing one frame's tiles among threads.

A share takes a fraction of a millisecond, of which `concurrent.futures` would spend a third.
"""

import os
import weakref
from collections.abc import Callable
from itertools import pairwise
from queue import SimpleQueue
from threading import Lock, Thread

Work = Callable[[slice], None]


class _Share:
    """Done by whichever thread claims it first."""

    def __init__(self, work: Work, items: slice) -> None:
        self._work: Work | None = work
        self._items = items
        self._lock = Lock()
        self.error: BaseException | None = None

    def finish(self) -> None:
        with self._lock:
            work, self._work = self._work, None
            try:
                if work:
                    work(self._items)
            except BaseException as error:
                self.error = error


class Crew:
    """The calling thread and some helpers. The caller takes over any share not yet begun."""

    def __init__(self, threads: int | None) -> None:
        self.threads = threads or os.cpu_count() or 1
        self._waiting: SimpleQueue[_Share | None] = SimpleQueue()
        for _ in range(self.threads - 1):
            Thread(target=_help, args=(self._waiting,), name="crew", daemon=True).start()
            weakref.finalize(self, self._waiting.put, None)

    def share(self, work: Work, count: int, *, least: int) -> None:
        """Call `work`, which should release the GIL, on slices that together cover `count` items.

        `least` is how many items the caller gets through while a helper wakes and reports back.
        """
        parts = min(self.threads, count // (2 * least))
        if parts < 2:
            work(slice(0, count))
            return
        ends = [least + (count - least) * part // parts for part in range(1, parts + 1)]
        shares = [_Share(work, slice(start, end)) for start, end in pairwise(ends)]
        for share in shares:
            self._waiting.put(share)
        work(slice(0, ends[0]))
        for share in reversed(shares):
            share.finish()
            if share.error:
                raise share.error


def _help(waiting: SimpleQueue[_Share | None]) -> None:
    while share := waiting.get():
        share.finish()
