"""Runs the stories against broken rules. Each break lives in a forked process, never on disk."""

import gc
import json
import os
import resource
import signal
import sys
import time
from collections import Counter, defaultdict
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType

import pytest

SURVIVED, ENDLESS = "survived", "endless"
PYTEST = "-o addopts= --import-mode=importlib --assert=plain --tb=no -p no:cacheprovider -x -s"


def forked(work, *arguments):
    """What the work returns, or None if it dies."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
            with os.fdopen(writer, "w") as pipe:
                json.dump(work(*arguments), pipe)
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return json.loads(answer) if answer else None


def run_pytest(paths, plugin):
    with open(os.devnull, "w") as sys.stdout:  # noqa: PTH123
        return pytest.main([*PYTEST.split(), "-m", "not lengthy", *paths], [plugin])


class Watch:
    """A plugin that notes a failure, and ends the process if a test goes round in circles."""

    failed = None

    def pytest_runtest_logstart(self):
        signal.setitimer(signal.ITIMER_PROF, 10)

    def pytest_runtest_logfinish(self):
        signal.setitimer(signal.ITIMER_PROF, 0)

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.failed = report.nodeid


def _codes(code):
    """The functions and methods of a module, but not those within them."""
    for it in code.co_consts:
        if isinstance(it, CodeType) and "<" not in it.co_qualname:
            yield it
            yield from _codes(it)


def _lines(code):
    inner = (_lines(it) for it in code.co_consts if isinstance(it, CodeType))
    return {line for _, _, line in code.co_lines()}.union(*inner)


class Swapping(Watch):
    """Collects once, then swaps one function's code at a time. The tests of that line run first.

    An edit to a line that runs on import gets no verdict here, unless a test fails.
    """

    def __init__(self, games, edits, record):
        self.games, self.edits, self.record = games, edits, record
        self.ran, self.killers = set(), defaultdict(Counter)
        self.edited = {str(games / it.path): it.path for it in edits}

    def _trace(self, frame, event, _):
        if frame.f_code.co_filename not in self.edited:
            return None
        name, ran = self.edited[frame.f_code.co_filename], self.ran

        def note(frame, event, _):
            ran.add((name, frame.f_lineno))
            return note

        return note

    def pytest_sessionstart(self):
        sys.settrace(self._trace)

    def _run(self, test):
        test.ihook.pytest_runtest_protocol(item=test, nextitem=None)

    def _survey(self, tests):
        """The seconds that each test takes, and the lines that it runs."""
        found = {}
        for test in tests:
            self.ran, start = set(), time.process_time()
            sys.settrace(self._trace)
            self._run(test)
            sys.settrace(None)
            if self.failed:
                print(f"{self.failed} fails.", file=sys.stderr, flush=True)
                break
            found[test.nodeid] = time.process_time() - start, list(self.ran)
        return found

    def _coverage(self, tests):
        """For each line, the tests that run it, quickest first."""
        known = forked(self._survey, tests) or {}
        if any(it.nodeid not in known for it in tests):
            pytest.exit("The survey is incomplete.")
        coverage = defaultdict(list)
        for test in sorted(tests, key=lambda it: known[it.nodeid][0]):
            for path, line in known[test.nodeid][1]:
                coverage[path, line].append(test)
        return coverage

    def pytest_runtestloop(self, session):
        sys.settrace(None)
        on_import, coverage = self.ran, self._coverage(session.items)
        gc.unfreeze()  # frozen objects are not listed
        live = [it for it in gc.get_objects() if isinstance(it, FunctionType)]
        live = {(it.__code__.co_filename, it.__code__.co_qualname): it for it in live}
        gc.freeze()
        for edit in self.edits:
            file = self.games / edit.path
            lines = range(edit.line, edit.line + edit.old.count("\n") + 1)
            if file.suffix != ".py":
                continue
            before = set(_codes(compile(file.read_bytes(), file, "exec")))
            after = _codes(compile(edit.applied_to(file.read_bytes()), file, "exec"))
            swaps = [
                (live.get((str(file), it.co_qualname)), it) for it in after if it not in before
            ]
            swaps = [(old, new) for old, new in swaps if old and edit.line in _lines(old.__code__)]
            if len(swaps) != 1 or swaps[0][0].__code__.co_freevars != swaps[0][1].co_freevars:
                continue
            tests = [test for line in lines for test in coverage[edit.path, line]]
            near, far = self.killers[swaps[0][0]], self.killers[edit.path]
            tests.sort(key=lambda it: (-near[it.nodeid], -far[it.nodeid]))
            # Stories share their set-up, so any may depend on a line that only the first one ran.
            tests = list(dict.fromkeys(tests + session.items))
            verdict = forked(self._judge, *swaps[0], tests) or ENDLESS
            near[verdict] += 1
            far[verdict] += 1
            if verdict != SURVIVED or on_import.isdisjoint((edit.path, it) for it in lines):
                self.record(edit, verdict)
        return True

    def _judge(self, function, code, tests):
        function.__code__ = code
        for test in tests:
            self._run(test)
            if self.failed:
                return self.failed
        return SURVIVED


def afresh(games, edit, files):
    """The verdict on an edit that is in place before the game is imported. Fork first."""
    file = games / edit.path
    broken = edit.applied_to(file.read_bytes())
    get_code, read_text = SourceFileLoader.get_code, Path.read_text
    SourceFileLoader.get_code = lambda it, name: (
        compile(broken, file, "exec") if it.path == str(file) else get_code(it, name)
    )
    Path.read_text = lambda it, **how: broken.decode() if it == file else read_text(it, **how)
    for tests in files:
        watch = Watch()
        if run_pytest([tests], watch):
            return watch.failed or tests
    return SURVIVED
