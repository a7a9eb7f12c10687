"""Runs searches off the event loop, in bounded threads behind bounded queues.

The engine releases the GIL, so threads use the cores. Long searches have a lane of their own, so
that a hint never waits behind a review.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from fastapi import HTTPException

T = TypeVar("T")
log = logging.getLogger("scorpion")


class Queue(NamedTuple):
    """How many searches may wait, and for how long. The rest get a 503."""

    length: int
    seconds: float


QUICK = Queue(length=24, seconds=3)
LONG = Queue(length=8, seconds=8)
# Fixed, so that a worker's memory is too. A larger machine runs more workers.
THREADS = 2
RETRY_SECONDS = 2
_WARNING_SECONDS = 30


class Lane:
    def __init__(self, name: str, queue: Queue) -> None:
        self._name, self._queue = name, queue
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix=name)
        self._turns = asyncio.Semaphore(THREADS)
        self._waiting = 0
        self._refused = 0
        self._next_warning = 0.0

    async def run(self, search: Callable[[], T]) -> T:
        await self._take_a_turn()
        try:
            return await asyncio.wrap_future(self._threads.submit(search))
        finally:
            self._turns.release()

    async def _take_a_turn(self) -> None:
        if self._waiting >= self._queue.length:
            raise self._refusal()
        self._waiting += 1
        try:
            async with asyncio.timeout(self._queue.seconds):
                await self._turns.acquire()
        except TimeoutError:
            raise self._refusal() from None
        finally:
            self._waiting -= 1

    def _refusal(self) -> HTTPException:
        self._refused += 1
        if time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + _WARNING_SECONDS
            log.warning("Busy: %s searches refused since the start: %d.", self._name, self._refused)
        detail = "The server is busy. Try again in a moment."
        return HTTPException(503, detail, {"Retry-After": str(RETRY_SECONDS)})


class Pool:
    def __init__(self) -> None:
        self.quick = Lane("quick", QUICK)
        self.long = Lane("long", LONG)
