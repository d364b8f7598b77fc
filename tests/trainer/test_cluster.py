"""The command itself, stopped and carried on, with a real Dask cluster on 127.0.0.1."""

import signal
import sys
from pathlib import Path

import pytest

from tests.lab.test_cluster import cluster, start, until  # noqa: F401

pytestmark = [pytest.mark.lengthy, pytest.mark.skipif(sys.platform == "win32", reason="signals")]

COURSE = ["gamenight", "train", "nemo", "--fresh", "--learn", "1", "--games", "300"]


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def batches():
    return len(list(Path("stopped").glob("*/*.batch")))


def ends(process, status, words):
    err = process.communicate(timeout=240)[1]
    assert (process.returncode, "Traceback" in err, words in err) == (status, False, True), err


def test_a_course_survives_ctrl_c_and_a_lost_scheduler_and_ends_as_a_local_one(start, cluster):  # noqa: F811
    address, scheduler, _ = cluster
    client = start(*COURSE, "stopped", "--cluster", address)
    until(batches)
    client.send_signal(signal.SIGINT)
    ends(client, 130, "The same command carries on")

    before, client = batches(), start(*COURSE, "stopped", "--cluster", address)
    until(lambda: batches() > before)
    scheduler.kill()
    ends(client, 1, "was lost. The same command carries on")

    ends(start(*COURSE, "stopped", "--workers", "2"), 0, "Round 1 of 1")
    ends(start(*COURSE, "whole", "--workers", "1"), 0, "Round 1 of 1")
    assert Path("stopped/fitted.json").read_text() == Path("whole/fitted.json").read_text()
