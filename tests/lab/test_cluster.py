"""--cluster, on a real Dask scheduler and two worker processes, all on 127.0.0.1."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest

pytestmark = pytest.mark.lengthy

ROOT = Path(__file__).parents[2]
LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
SIMULATE = ["gamenight", "simulate", "fishy", "--seed", "7", "--json"]
JOB = [*SIMULATE, "--seats", "tests.lab.bench:Signer,random", "--games", "600"]


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def listening(process):
    parent = psutil.Process(process.pid)
    sockets = parent.net_connections()
    for child in parent.children(recursive=True):
        with suppress(psutil.NoSuchProcess, FileNotFoundError):  # it has ended meanwhile
            sockets += child.net_connections()
    return {it.laddr.ip for it in sockets if it.status == psutil.CONN_LISTEN}


def has_played(worker):
    return Path(f"played-by-{worker.pid}").exists()


def has_rows():
    return any(draft.read_text().count("\n") > 1 for draft in Path().glob(".rows.csv.*"))


@pytest.fixture
def start(tmp_path):
    paths = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    settings = os.environ | {"PYTHONPATH": paths, "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
    with ExitStack() as stack:

        def module(*words):
            piped = subprocess.PIPE if words[0] == "gamenight" else subprocess.DEVNULL
            process = subprocess.Popen(
                [sys.executable, "-m", *words], env=settings, stdout=piped, stderr=piped, text=True
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield module


@pytest.fixture
def cluster(start):
    def address():
        try:
            return json.loads(Path("scheduler.json").read_text())["address"]
        except (OSError, ValueError):
            return None

    where = ["--port", "0", "--scheduler-file", "scheduler.json"]
    scheduler = start("dask", "scheduler", *LOOPBACK, *where)
    found = until(address)
    # With no nanny, a killed worker stays dead.
    alone = ["--nthreads", "1", "--no-nanny"]
    workers = [start("dask", "worker", found, *LOOPBACK, *alone) for _ in range(2)]
    until(lambda: all(map(listening, workers)))
    return found, scheduler, workers


def test_a_cluster_that_loses_a_worker_gives_the_local_results(start, cluster):
    address, scheduler, workers = cluster
    Path("hold").touch()  # a worker waits in its first game for as long as this is there
    client = start(*JOB, "--cluster", address, "--csv", "cluster.csv", "--timeout", "0")
    until(lambda: all(map(has_played, workers)))
    assert [listening(it) for it in (scheduler, *workers)] == [{"127.0.0.1"}] * 3
    assert listening(client) == set()
    workers[0].kill()
    Path("hold").unlink()
    out, err = client.communicate(timeout=240)
    assert (client.returncode, err.count("Traceback")) == (0, 0), err
    assert (json.loads(out)["games"], json.loads(out)["failed"]) == (600, 0)

    local = start(*JOB, "--workers", "2", "--csv", "local.csv")
    assert local.communicate(timeout=240)[0] == out
    assert Path("local.csv").read_text() == Path("cluster.csv").read_text()


def test_losing_the_scheduler_reports_what_has_finished(start, cluster):
    address, scheduler, _ = cluster
    client = start(*SIMULATE, "--games", "10000000", "--cluster", address, "--csv", "rows.csv")
    until(has_rows)
    scheduler.kill()
    out, err = client.communicate(timeout=240)
    assert (client.returncode, err.count("Traceback")) == (1, 0), err
    assert "Stopped after" in err
    assert json.loads(out)["games"] == len(Path("rows.csv").read_text().splitlines()) - 1 > 0


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
def test_the_batches_of_a_stopped_worker_go_to_the_others(start, cluster):
    seats = ",".join(["tests.lab.bench:Halted"] * 2)
    job = ["--seats", seats, "--games", "600", "--timeout", "10"]
    client = start(*SIMULATE, *job, "--cluster", cluster[0])
    out, err = client.communicate(timeout=240)  # the scheduler alone would wait for 300
    assert (client.returncode, json.loads(out)["games"]) == (0, 600), err
    assert Path("halted").is_symlink()


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
@pytest.mark.parametrize(("timeout", "status"), [("5", 1), ("0", 143)])
def test_a_stopped_scheduler_outlasts_neither_the_timeout_nor_sigterm(
    start, cluster, timeout, status
):
    address, scheduler, _ = cluster
    job = ["--games", "10000000", "--cluster", address, "--csv", "rows.csv", "--timeout", timeout]
    client = start(*SIMULATE, *job)
    until(has_rows)
    scheduler.send_signal(signal.SIGSTOP)
    if timeout == "0":
        client.terminate()
    out, err = client.communicate(timeout=240)
    assert (client.returncode, err.count("Traceback")) == (status, 0), err
    assert json.loads(out)["games"] > 0


def test_an_address_with_no_scheduler_is_bad_input(start):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        client = start(*SIMULATE, "--cluster", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
        out, err = client.communicate(timeout=240)
    assert (client.returncode, out, len(err.splitlines())) == (2, "", 1)
    assert "Cannot reach a Dask scheduler" in err
