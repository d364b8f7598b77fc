"""The real command, in a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager

import httpx


def arguments(folder):
    return ["--no-browser", "--port", "0", "--data", str(folder)]


@contextmanager
def real_server(folder, **pipes):
    """Gives the process and a client of it. On leaving, it is killed."""
    command = [sys.executable, "-m", "gamenight", *arguments(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            # A kept connection could be used again just as the server closes it for being idle.
            unkept = httpx.Limits(max_keepalive_connections=0)
            with httpx.Client(
                base_url=url, trust_env=False, timeout=60, verify=False, limits=unkept
            ) as http:
                yield process, http
        finally:
            process.kill()
