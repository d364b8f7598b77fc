"""A table behind nginx with a password, with and without WebSockets."""

import os
import shutil
import socket
import subprocess

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match
from tests.browser.friends import Friend
from tests.serving import eventually

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
UPGRADE = 'proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";'
CONFIGURATION = """daemon off; master_process off; pid pid; events {{}}
http {{
  access_log off;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
  scgi_temp_path t;
  server {{
    listen 127.0.0.1:{port};
    auth_basic friends; auth_basic_user_file passwords;
    location / {{
      proxy_pass {target}; proxy_http_version 1.1; proxy_set_header Host $http_host; {upgrade}
    }}
  }}
}}"""


@pytest.fixture
def proxy(server, tmp_path, sockets):
    """Its address, with the password."""
    if NGINX is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed.")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    settings = CONFIGURATION.format(port=port, target=server.url, upgrade=UPGRADE * sockets)
    (tmp_path / "nginx.conf").write_text(settings)
    (tmp_path / "passwords").write_text("friend:{PLAIN}sesame")
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "log"]) as nginx:
        try:
            eventually((tmp_path / "pid").exists)
            yield f"http://friend:sesame@127.0.0.1:{port}"
        finally:
            nginx.terminate()


@pytest.mark.parametrize("sockets", [True, False])
def test_a_table_plays_through_it(visit, server, proxy, sockets):
    guest = visit("phone", guest=True)
    friend = Friend(server, Match(gamenight.load("nemo"), seed=1), 0)
    page, plain = guest.page, f"http://{proxy.partition('@')[2]}"
    page.goto(proxy)
    expect(page.locator("main:not([aria-busy]) h1")).to_have_text("What shall we play?")
    page.goto(f"{plain}/table/{friend.table.id}#wrong")  # which must not cost the password
    expect(page.locator(".banners")).to_contain_text("holds no seat")
    page.goto(plain)
    page.goto(friend.url.replace(server.url, plain))
    page.locator('[data-action="start a1"]').tap()
    expect(page.locator(".prompt-text")).to_have_text("Player 2 is away.")
    expect(page.get_by_text("does not pass WebSockets")).to_have_count(0 if sockets else 1)
    expect(page.locator(".offline")).to_be_empty()
    assert guest.survey(f"proxy-{sockets}") == []
    friend.table.act(1, friend.table.payload(1, 0)["version"], "start c1")
    assert guest.offered() == ["roll"]
    guest.forgive("403", *[] if sockets else ["WebSocket connection to"])
