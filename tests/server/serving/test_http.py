import gzip
import json
import re
import socket
from pathlib import Path
from urllib.parse import urljoin

import pytest
from websockets import InvalidStatus

import golf_web
from golf_core import find_code, share_code
from golf_live import new_secret
from support.games import game_of
from support.servers import Redis, Server
from support.spectators import Sender, Spectator, carries_on, closing_of, on_air, open_socket
from support.waiting import until

CODE = share_code(game_of(1, "d4").state)
SCRIPT = "/pages/table/table.js"


def raw_answer(server, request):
    with socket.create_connection(("127.0.0.1", server.port), 30) as line:
        line.sendall(request)
        return line.makefile("rb").read()


@pytest.mark.parametrize("path", ["/", f"/g/{CODE}", f"/watch/{'0' * 32}?overlay", "/nowhere"])
def test_a_page_has_a_strict_policy_and_all_that_it_links_to(server, path):
    page = server.get(path)
    assert page.status == (404 if path == "/nowhere" else 200)
    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "'unsafe" not in policy
    assert page.headers["Referrer-Policy"] == "no-referrer" and "Set-Cookie" not in page.headers
    assets = re.findall(r'"(?:\.\./)*(pages/[^"]+)"', page.body.decode())
    assert assets and {server.get(f"/{asset}").status for asset in assets} == {200}


def test_a_page_is_in_the_language_asked_for(server):
    for language in ("ko", "en"):
        assert (
            f'<html lang="{language}"'
            in server.get("/", {"Accept-Language": language}).body.decode()
        )


def test_an_asset_is_compressed_and_not_sent_twice(server):
    file = Path(golf_web.__file__).parent / SCRIPT[1:]
    plain, packed = server.get(SCRIPT), server.get(SCRIPT, {"Accept-Encoding": "br, gzip"})
    assert plain.body == gzip.decompress(packed.body) == file.read_bytes()
    assert plain.headers["Content-Type"].startswith("text/javascript")
    again = server.get(SCRIPT, {"If-None-Match": plain.headers["ETag"]})
    assert (again.status, again.body) == (304, b"")


def test_head_has_no_body_and_other_methods_are_refused(server):
    assert raw_answer(server, b"HEAD / HTTP/1.0\r\n\r\n").endswith(b"\r\n\r\n")
    assert server.get("/", method="DELETE").status == 405


def test_a_page_larger_than_the_backlog_arrives_whole(server):
    with Server("--max-backlog-bytes", 1) as strict:
        assert strict.get("/").body == server.get("/").body


@pytest.mark.parametrize(
    "path",
    [
        "/pages/../server.py",
        "/pages/%2e%2e/server.py",
        "/pages/common/..%2f..%2fsettings.py",
        "/pages/..\\hub\\broker.lua",
        "/pages/common",
        "/pages/table/table.js%00",
        "//pages/table/table.js",
        "/server.py",
        "/g/",
        "/g/%ff%00",
        "/g/<script>alert(1)</script>",
        "/g/GOLF1-" + "A" * 5000,
        f"/g/{CODE[:-1]}/replay",
        "/ws/nothing",
        "*",
        "http://[",
    ],
    ids=lambda path: path[:40],
)
def test_an_odd_path_finds_nothing(server, path):
    answer = raw_answer(server, f"GET {path} HTTP/1.1\r\nHost: golf\r\n\r\n".encode())
    assert answer.startswith(b"HTTP/1.1 404 ") and b"<script>alert" not in answer


@pytest.mark.parametrize(
    "request_bytes",
    [
        b"\x16\x03\x01\x02\x00\r\n\r\n",
        "GET /한글 HTTP/1.1\r\n\r\n".encode(),
        b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\n\r\n",
        b"GET / HTTP/1.1\r\n" + b"X: y\r\n" * 500 + b"\r\n",
        b"POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi",
        b"GET /ws/publish HTTP/1.1\r\n\r\n",
        b"GET /ws/play HTTP/1.1\r\nHost: [::::]\r\nOrigin: http://[\r\n\r\n",
        b"GET /ws/play HTTP/1.1\r\nHost: \xff\r\nHost: a\r\nOrigin: \xff\r\nOrigin: b\r\n\r\n",
        b"GET /x HTTP/1.1\r\nAccept-Language: \xff;q=z\r\nAccept-Language: ,,\r\n\r\n",
    ],
    ids=lambda request: ascii(request[:30]),
)
def test_a_broken_request_is_refused_without_an_error(server, request_bytes):
    answer = raw_answer(server, request_bytes)
    assert answer == b"" or answer.startswith(b"HTTP/1.1 4")
    assert '"error"' not in server.log()


@pytest.mark.parametrize("path", ["/ws/publish", "/ws/play", f"/ws/watch/{'0' * 32}"])
def test_only_the_servers_own_pages_may_open_a_socket(server, path):
    open_socket(server, path, origin=server.url).close()
    for origin in ("https://elsewhere.example", "null", f"http://127.0.0.1:{server.port + 1}"):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(server, path, origin=origin)


def test_pages_of_an_allowed_site_may_go_live_and_do_nothing_else():
    with Server("--allowed-origins", "Minji.github.io/golf/, http://localhost:8000") as server:
        for origin in ("https://minji.github.io", "http://localhost:8000"):
            with Sender(server, origin=origin) as page:
                standing = json.loads(page.socket.recv(30))
            assert standing["link"] == f"{server.url}/watch/{page.token}"
            assert standing["reach"] == "computer"
        for path, origin in (
            ("/ws/play", "https://minji.github.io"),
            ("/ws/publish", "http://minji.github.io"),
            ("/ws/publish", "http://localhost:8001"),
        ):
            with pytest.raises(InvalidStatus, match="403"):
                open_socket(server, path, origin=origin)


def preview_at(server, target):
    page = server.get(target)
    if page.status == 302:
        page = server.get(urljoin(target, page.headers["Location"]))
    return json.loads(re.search(r'id="preview">(.*?)</script>', page.body.decode())[1])


@pytest.mark.parametrize("tail", ["", ".", ").", "/", "/).", "%E2%80%9D", "/?lang=ko", "!?utm=x"])
def test_a_share_link_opens_with_whatever_a_chat_left_at_its_end(server, tail):
    assert preview_at(server, f"/g/{CODE}{tail}")["code"] == CODE


@pytest.mark.parametrize(
    ("tail", "nickname"),
    [
        ("?by=%EB%AF%BC%EC%A7%80", "민지"),
        ("/?by=Minji", "Minji"),
        ("?by=Minji).", "Minji"),
        ("?by=Minji&lang=ko", "Minji"),
        ("?by=%3Cb%3E%22x%22%3C%2Fb%3E", '<b>"x"</b>'),
    ],
)
def test_a_share_link_carries_its_senders_name_as_text(server, tail, nickname):
    preview = preview_at(server, f"/g/{CODE}{tail}")
    assert preview["nickname"] == find_code(preview["signed"]).nickname == nickname
    assert b"<b>" not in server.get(f"/g/{CODE}{tail}").body


def test_a_watch_link_with_a_slash_at_its_end_leads_to_the_page(server):
    assert server.get(f"/watch/{'0' * 32}/?overlay").headers["Location"] == f"../{'0' * 32}?overlay"
    for trail in (".", ").", "%E2%80%9D", "%EC%97%90"):
        assert server.get(f"/watch/{'0' * 32}{trail}").headers["Location"] == "0" * 32


def test_a_public_url_is_used_in_links_and_allowed_as_an_origin():
    public = "https://golf.example.org"
    with Server("--public-url", f"{public}/") as server, on_air(server, game_of(1)) as player:
        assert player.link == f"{public}/watch/{player.token}"
        assert carries_on(server, origin=public)


def test_metrics_count_games_spectators_and_delay():
    game = game_of(1)
    with Server() as server:
        with on_air(server, game) as player, Spectator(server, player.token) as friend:
            friend.sees(game)
            game.draw()
            friend.sees(game)
            assert server.metric("golf_games") == server.metric("golf_spectators") == 1
            assert server.metric("golf_delay_seconds_count") >= 1
        until(lambda: server.metric("golf_games") == server.metric("golf_spectators") == 0)


def test_the_log_is_json_with_no_secret_token_or_password():
    secret = new_secret()
    with (
        Redis() as broker,
        Server("--broker", broker.url.replace("//", "//nobody:hunter2@")) as server,
    ):
        assert server.get("/healthz").status == 503
        player = open_socket(server, "/ws/publish")
        player.send(json.dumps({"type": "hello", "secret": secret}))
        player.send(json.dumps({"type": secret}))
        closing_of(player)
        log = server.log()
    events = [json.loads(line)["event"] for line in log.splitlines()]
    assert {"serving", "broker trouble", "on air", "refused"} <= set(events)
    assert secret[:16] not in log and "hunter2" not in log
