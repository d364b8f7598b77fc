"""The real command, in a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager

import httpx


def command(folder):
    return [sys.executable, "-m", "gamenight", "--no-browser", "--port", "0", "--data", folder]


@contextmanager
def real_server(folder, **pipes):
    """Gives the process and a client of it. On leaving, it is killed."""
    with subprocess.Popen(command(folder), stdout=subprocess.PIPE, text=True, **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60, verify=False) as http:
                yield process, http
        finally:
            process.kill()
