"""Real servers behind nginx, with the configuration that we ship."""

import pytest
from playwright.sync_api import expect

from browser.player import Player
from hosting.proxy import nginx
from scorpion import deal, solve
from support.servers import client_for

START = deal(5)


@pytest.fixture
def client(base_url, tmp_path):
    with nginx(tmp_path, [base_url, base_url]) as url, client_for(url) as client:
        yield client


def expect_table(player, position):
    expect(player.table).to_have_attribute("data-position", str(position.view()))


@pytest.mark.parametrize("path", ["/", "/scorpion/"])
def test_a_player_loses_nothing_when_one_of_two_servers_is_killed(
    spawn_server, page, tmp_path, path
):
    doomed, survivor = spawn_server(), spawn_server()
    moves = solve(START).moves[:6]
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    with nginx(tmp_path, [doomed.ready().url, survivor.ready().url], path) as url:
        player = Player(page).open(url.removesuffix("/") + "?rules=scorpion&deal=5")
        for move in moves[:3]:
            player.keys(move)
        page.wait_for_load_state("networkidle")
        doomed.process.kill()
        doomed.process.wait()

        for move in moves[3:]:
            with page.expect_response("**/api/hint?*") as hint:
                player.button("Hint").click()
            assert hint.value.status == 200
            player.keys(move)
        page.reload()
        expect_table(player, START.play(*moves))
        assert player.moves() == 6
        player.button("Undo").click()
        expect_table(player, START.play(*moves[:5]))
        assert page.url.startswith(url)
    assert all(address.startswith(url) for address in asked[1:])


@pytest.mark.allow_console("net::ERR_")
def test_the_offline_copy_works_under_a_sub_path(base_url, new_context, tmp_path):
    player = Player(new_context(service_workers="allow").new_page())
    with nginx(tmp_path, [base_url, base_url], "/scorpion/") as url:
        player.open(url + "?rules=scorpion&deal=5")
        assert player.page.evaluate("navigator.serviceWorker.ready.then((r) => r.scope)") == url
    player.open(url)
    expect_table(player, START)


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
