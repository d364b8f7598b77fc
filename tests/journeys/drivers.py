"""Debian's Firefox and WebKitGTK, which Playwright cannot drive, behind the same few commands.

Firefox speaks WebDriver BiDi itself. WebKit has a driver for classic WebDriver.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.serving import eventually

PATIENCE = 120  # seconds; it only stops a hang


class DriverError(Exception):
    pass


@contextmanager
def running(command, folder, **environment):
    """Runs a program with `folder` as its home, and gives the file that its output goes to."""
    assert shutil.which(command[0]), f"{command[0]} is missing. See CONTRIBUTING.md."
    log = folder / f"{command[0]}.log"
    environment |= {"HOME": str(folder), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    with log.open("w") as out:
        process = subprocess.Popen(
            command, stdout=out, stderr=out, env=environment, start_new_session=True
        )
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def printed(log, pattern):
    return eventually(lambda: re.search(pattern, log.read_text("utf-8")), PATIENCE)[1]


def reserved_port(stack):
    """A port that refuses connections. As a proxy, it keeps a browser off the internet."""
    held = stack.enter_context(socket.socket())
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    held.bind(("127.0.0.1", 0))
    return held.getsockname()[1]


class Firefox:
    has_touch = True

    def __init__(self, stack, folder):
        proxy = reserved_port(stack)
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.http": "127.0.0.1",
            "network.proxy.http_port": proxy,
            "network.proxy.ssl": "127.0.0.1",
            "network.proxy.ssl_port": proxy,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
        }
        lines = [f'user_pref("{name}", {json.dumps(it)});' for name, it in preferences.items()]
        (folder / "user.js").write_text("\n".join(lines), "utf-8")
        command = ["firefox-esr", "--headless", "--profile", folder, "--remote-debugging-port=0"]
        log = stack.enter_context(running(command, folder))
        url = printed(log, r"listening on (ws://\S+)\n") + "/session"
        self._socket = stack.enter_context(
            connect(url, proxy=None, max_size=None, open_timeout=PATIENCE, ping_interval=None)
        )
        self._ids = count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        if reply["type"] == "error":
            raise DriverError(reply["message"])
        return reply["result"]

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def go(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, expression):
        reply = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        if reply["type"] == "exception":
            raise DriverError(reply["exceptionDetails"]["text"])
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])

    def screenshot(self):
        return self._send("browsingContext.captureScreenshot", context=self._tab)["data"]


class WebKit:
    has_touch = False

    def __init__(self, stack, folder):
        # The toolbar's buttons would keep the window wider than a phone.
        style = folder / ".config" / "gtk-3.0" / "gtk.css"
        style.parent.mkdir(parents=True)
        style.write_text("* { min-width: 0; padding: 0; margin: 0 }", "utf-8")
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
        display = printed(stack.enter_context(running(xvfb, folder)), r"(?m)^(\d+)\n")
        port = reserved_port(stack)
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        stack.enter_context(running(command, folder, DISPLAY=f":{display}"))
        self._http = stack.enter_context(
            httpx.Client(
                base_url=f"http://127.0.0.1:{port}",
                transport=httpx.HTTPTransport(retries=8),
                timeout=PATIENCE,
                trust_env=False,
            )
        )
        options = {
            "binary": str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))),
            "args": ["--automation"],
        }
        nowhere = f"127.0.0.1:{reserved_port(stack)}"
        proxy = {"httpProxy": nowhere, "sslProxy": nowhere, "noProxy": ["127.0.0.1"]}
        wanted = {"webkitgtk:browserOptions": options, "proxy": {"proxyType": "manual", **proxy}}
        session = self._send("session", capabilities={"alwaysMatch": wanted})
        self._http.base_url = self._http.base_url.join(f"session/{session['sessionId']}")

    def _send(self, path, method="POST", **params):
        reply = self._http.request(method, path, json=params if method == "POST" else None)
        if reply.is_error:
            raise DriverError(reply.text)
        return reply.json()["value"]

    def resize(self, width, height):
        toolbar = self.evaluate("outerHeight - innerHeight")
        self._send("window/rect", width=width, height=height + toolbar)

    def go(self, url):
        self._send("url", url=url)

    def reload(self):
        self._send("refresh")

    def evaluate(self, expression):
        return self._send("execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source):
        self._send("actions", actions=[source])

    def screenshot(self):
        return self._send("screenshot", "GET")
