"""Searches are held up on purpose, to see what the server does meanwhile."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

import pytest

from scorpion import deal
from scorpion._server import pool, searches
from support.servers import client_for

HINT = f"api/hint?position={deal(1).view()}"
REVIEW = {"position": str(deal(1)), "moves": [], "parts": []}


@pytest.fixture
def hold_up(monkeypatch):
    """Make a function wait until the event that this returns is set."""
    go = threading.Event()

    def hold(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *args: (go.wait(), real(*args))[1])
        return go

    yield hold
    go.set()


def assert_told_to_retry(answer, words):
    assert answer.status_code == 503
    assert int(answer.headers["Retry-After"]) > 0
    assert answer.headers["Cache-Control"] == "no-store"
    assert words in answer.json()["detail"]


def test_a_full_queue_refuses_the_rest_and_recovers(start_server, hold_up, monkeypatch):
    monkeypatch.setattr(pool, "QUICK", pool.Queue(length=3, seconds=60))
    url, room = start_server().url, pool.THREADS + 3
    go = hold_up(searches, "hint")
    with client_for(url) as client, ThreadPoolExecutor(room + 4) as crowd:
        answers = as_completed([crowd.submit(client.get, HINT) for _ in range(room + 4)])
        for refused in islice(answers, 4):
            assert_told_to_retry(refused.result(), "busy")
        for path in ["", "healthz", "api/deal?number=1", "api/daily"]:
            assert client.get(path).status_code == 200
        go.set()
        assert [answer.result().status_code for answer in answers] == [200] * room
        assert client.get(HINT).status_code == 200


def test_reviews_wait_only_so_long_and_never_hold_up_a_hint(start_server, hold_up, monkeypatch):
    monkeypatch.setattr(pool, "LONG", pool.Queue(length=8, seconds=0.05))
    url, asked = start_server().url, pool.THREADS + 1
    go = hold_up(searches, "review")
    with client_for(url) as client, ThreadPoolExecutor(asked) as crowd:
        reviews = [crowd.submit(client.post, "api/review", json=REVIEW) for _ in range(asked)]
        answers = as_completed(reviews)
        assert_told_to_retry(next(answers).result(), "busy")
        assert client.get(HINT).status_code == 200
        go.set()
        assert [answer.result().status_code for answer in answers] == [200] * pool.THREADS
