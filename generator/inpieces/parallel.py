"""Sharing independent jobs among the processor's cores.

Each worker has a pipe of its own, which closes if it dies. The standard library's pools share one
pipe, and wait for ever for the rest of an answer whose sender was killed.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_BATCHES = 64


def map_on_all_cores(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Forked workers inherit the items and every warm cache, so only results are copied.

    Raises ChildProcessError if a worker is killed.
    """
    workers = min(len(items), _usable_cores())
    if workers < 2:
        return list(map(work, items))
    size = len(items) // _MOST_BATCHES + 1
    batches = [items[start : start + size] for start in range(0, len(items), size)]

    def work_on(number: int) -> list[Result]:
        return list(map(work, batches[number]))

    with ExitStack() as running:
        pipes = [running.enter_context(_worker(work_on)) for _ in range(workers)]
        answers = dict(_share_out(len(batches), pipes))
    return [result for number in range(len(batches)) for result in answers[number]]


@contextmanager
def meanwhile(work: Callable[[], Result], use: Callable[[Result], object]) -> Iterator[None]:
    """If there is a core to spare, it works during this block, and then its result is used."""
    if _usable_cores() < 2:
        yield
        return
    with _worker(lambda _: work()) as pipe:
        with _noticing_death():
            pipe.send(0)
        yield
        use(_answer(pipe))


def _usable_cores() -> int:
    """Forking is safe on Linux in a process with one thread. Anywhere else, jobs take turns."""
    if sys.platform == "linux" and threading.active_count() == 1:
        return len(os.sched_getaffinity(0))
    return 1


def _share_out(batches: int, pipes: list[Connection]) -> Iterator[tuple[int, Any]]:
    """Give each batch's number to the first free worker, and yield it with the answer."""
    numbers = iter(range(batches))
    busy: dict[Connection, int] = {}
    free = pipes
    while True:
        for pipe, number in zip(free, numbers, strict=False):
            with _noticing_death():
                pipe.send(number)
            busy[pipe] = number
        if not busy:
            return
        ready = wait(busy)
        free = [pipe for pipe in busy if pipe in ready]
        for pipe in free:
            yield busy.pop(pipe), _answer(pipe)


def _answer(pipe: Connection) -> Any:
    with _noticing_death():
        answer = pipe.recv()
    if isinstance(answer, Exception):
        raise answer
    return answer


@contextmanager
def _noticing_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        message = "a worker process was stopped, perhaps for lack of memory: run the command again"
        raise ChildProcessError(message) from error


@contextmanager
def _worker(work_on: Callable[[int], object]) -> Iterator[Connection]:
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(work_on, theirs), daemon=True)
    with ours:
        with theirs:  # Only the worker may hold this end, or its death would not close it.
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _serve(work_on: Callable[[int], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    while True:
        number = pipe.recv()
        try:
            pipe.send(work_on(number))
        except Exception as error:
            error.add_note(traceback.format_exc())  # A traceback does not survive pickling.
            pipe.send(error)


def _end_with_parent() -> None:
    """A worker whose parent was killed could wait for ever, holding the terminal's pipes open."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
