import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from golf_server.settings import ServerSettings
from support.command import golf
from support.servers import Server

MANUAL = (Path(__file__).parents[2] / "docs" / "server.md").read_text(encoding="utf-8")


def test_the_server_listens_on_loopback_and_prints_its_address_first():
    with Server() as server:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+", server.url)
        assert server.get("/healthz").body == b"ok\n"


def test_every_setting_is_a_flag_and_the_manual_has_its_default():
    shown = golf("serve", "--help").stdout
    assert "Pydantic" not in shown
    for name, field in ServerSettings.model_fields.items():
        flag = f"--{name.replace('_', '-')}"
        assert flag in shown
        if isinstance(field.default, int | float) and name != "port":
            assert f"| `{flag}` | {field.default} |" in MANUAL


def test_a_flag_wins_over_the_environment():
    with Server("--max-connections", 7, GOLF_SERVE_MAX_CONNECTIONS="9") as server:
        server.get("/healthz")
        assert '"max_connections": 7' in server.log()


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--port", "70000"),
        ("--max-games", "many"),
        ("--messages-per-second", "nan"),
        ("--public-url", "ftp://golf"),
        ("--broker", "http://127.0.0.1"),
        ("--broker", "redis://127.0.0.1:port"),
        ("--broker", "redis://127.0.0.1?socket_timeout=soon"),
        ("--trusted-proxies", "127.0.0.1, everyone"),
    ],
)
def test_a_bad_setting_is_named(flag, value):
    done = golf("serve", flag, value)
    assert done.returncode == 2 and f"Invalid value for {flag}" in done.stderr


def test_a_bad_setting_in_the_environment_is_named():
    assert "GOLF_SERVE_MAX_GAMES" in golf("serve", GOLF_SERVE_MAX_GAMES="0").stderr


def test_a_port_in_use_is_refused_in_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = golf("serve", "--port", port)
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert f"cannot listen on 127.0.0.1, port {port}" in done.stderr


def test_listing_the_commands_imports_no_server():
    command = [sys.executable, "-X", "importtime", "-m", "golf_cli", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not re.search(r"websockets|pydantic_settings|redis|prometheus", imports)
