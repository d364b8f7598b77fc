"""A review runs in pieces, in a worker of the bots, and gives way to the tables."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from gamenight.server.bots import workers
from gamenight.server.bots.workers import BotFailure, Workers
from tests import serving
from tests.server.faulty_bots import in_three_pieces

HOUR = 3600
POOL = Workers(2)  # of its own, so that no other test's bots are in it


def run(progress=lambda share: None, seconds=10 * HOUR):
    return POOL.run_in_pieces(in_three_pieces, (), seconds, progress)


@contextmanager
def a_bot_thinking():
    """In the first worker, so that any other thought goes to the review's."""
    first = POOL._all[0]
    POOL._take_when_quiet(first, at_latest=0)
    try:
        yield
    finally:
        POOL._free(first)


def think(task, *arguments):
    """In the review's worker."""
    with a_bot_thinking():
        return POOL.run(task, arguments, 60)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The pool's clock. A wait for a time moves it on by that, and is noted."""
    clock = SimpleNamespace(now=0.0, waits=[], blocked=SimpleQueue())
    wait = POOL._freed.wait

    def pass_time(seconds=None):
        if seconds is None:
            clock.blocked.put(True)
            return wait()
        clock.waits.append(round(seconds, 6))
        clock.now += seconds
        return False

    monkeypatch.setattr(workers, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(POOL._freed, "wait", pass_time)
    monkeypatch.setattr(POOL, "_stirred", -HOUR)
    monkeypatch.setattr(serving, "WORKERS", POOL)
    return clock


@pytest.fixture
def slow(clock, monkeypatch):
    """Each piece takes a second."""
    answer = POOL._all[-1].answer

    def in_a_second(*question):
        clock.now += 1
        return answer(*question)

    monkeypatch.setattr(POOL._all[-1], "answer", in_a_second)


def test_on_a_quiet_server_it_tells_its_progress_and_never_waits(clock):
    heard = []
    assert run(heard.append) != os.getpid()
    assert (heard, clock.waits) == ([0, 0.5], [])


def test_between_pieces_its_worker_thinks_for_bots_and_draws_a_graph():
    thinkers = []

    def meanwhile(_):
        thinkers.extend([think(os.getpid), run()])

    assert [run(meanwhile)] * 4 == thinkers


def test_no_piece_begins_until_a_thought_is_some_time_past(clock):
    run(lambda _: think(int))
    assert clock.waits == [workers.QUIET_SECONDS] * 2


def test_a_move_holds_it_back_too_and_asking_how_far_it_is_does_not(clock, create):
    player = create("fishy", "human", "human")[0]
    clock.now += HOUR
    run(lambda _: player.get("/review"))
    assert clock.waits == []
    run(lambda share: share == 0.5 and player.play("dock south"))
    assert clock.waits == [workers.QUIET_SECONDS]


@pytest.mark.usefixtures("slow")
def test_on_a_server_that_is_always_busy_it_gets_a_tenth_of_one_worker(clock):
    with a_bot_thinking():
        run()
    assert clock.waits == [workers.PATIENCE_SECONDS, 9, 9]


def test_even_then_it_takes_no_worker_from_a_bot(clock):
    last = POOL._all[-1]
    POOL._take_when_quiet(last, at_latest=0)
    with ThreadPoolExecutor(1) as thread:
        review = thread.submit(run)
        try:
            assert clock.blocked.get(timeout=60)
            assert not review.done()
        finally:
            POOL._free(last)
        assert review.result()


@pytest.mark.usefixtures("slow")
def test_its_time_limit_counts_all_its_pieces_and_none_of_its_waiting(clock):
    def held(_):
        clock.now += HOUR

    assert run(held, seconds=60)
    with pytest.raises(BotFailure, match=r"took more than 1\.5 s"):
        run(seconds=1.5)


def test_it_starts_again_if_a_bot_ends_its_process():
    heard = []

    def crash_once(share):
        heard.append(share)
        if heard == [0, 0.5]:
            with pytest.raises(BotFailure, match="its process ended"):
                think(os._exit, 1)

    assert run(crash_once)
    assert heard == [0, 0.5] * 2
