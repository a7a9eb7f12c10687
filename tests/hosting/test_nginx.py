"""Real servers behind nginx, with the configuration that we ship."""

import pytest

from hosting.proxy import nginx
from scorpion import deal
from scorpion._server import pool
from support.servers import client_for

START = deal(5)
REVIEW = {"position": str(deal(1)), "moves": [], "parts": []}


@pytest.fixture
def client(base_url, tmp_path):
    with nginx(tmp_path, [base_url, base_url]) as url, client_for(url) as client:
        yield client


def assert_all_answered(client):
    """Enough requests, and of kinds that are not cached, for each server to be asked first."""
    answers = [client.get("healthz") for _ in range(3)]
    answers += [client.post("api/review", json=REVIEW) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200] * 6


def test_a_rolling_restart_loses_no_request(start_server, tmp_path):
    servers = [start_server(), start_server()]
    with nginx(tmp_path, [server.url for server in servers]) as url, client_for(url) as client:
        for server in servers:
            server.stop()
            assert_all_answered(client)
            start_server(port=server.port)


def test_a_503_goes_to_the_other_server_and_to_the_client_only_from_both(
    start_server, tmp_path, monkeypatch
):
    healthy = start_server()
    monkeypatch.setattr(pool, "LONG", pool.Queue(length=0, seconds=0))
    busy = start_server()
    with nginx(tmp_path, [busy.url, healthy.url]) as url, client_for(url) as client:
        assert_all_answered(client)
        healthy.stop()
        start_server(port=healthy.port)
        refusal = client.post("api/review", json=REVIEW)
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "2")
    assert "busy" in refusal.json()["detail"]


@pytest.mark.parametrize(
    ("path", "second"),
    [
        ("api/deal?number=1", "HIT"),
        ("api/daily?date=2026-01-01", "HIT"),
        (f"api/solve?position={START}", "HIT"),
        (f"api/hint?position={START.view()}", "HIT"),
        ("api/deal?winnable=true", "MISS"),
        ("healthz", "MISS"),
    ],
    ids=lambda value: value[:22],
)
def test_nginx_keeps_only_what_may_be_kept(client, path, second):
    assert [client.get(path).headers["X-Cache"] for _ in range(2)] == ["MISS", second]


def test_the_rate_limit_refuses_a_flood_but_not_the_page(client):
    answers = (client.get("api/deal?number=1") for _ in range(2000))
    refusal = next(answer for answer in answers if answer.status_code != 200)
    assert refusal.status_code == 503
    assert refusal.headers["Retry-After"] == "2"
    assert "Too many requests" in refusal.json()["detail"]
    assert client.get("").status_code == 200
