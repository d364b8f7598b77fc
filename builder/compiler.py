"""Compiling the hot modules with mypyc, on every core."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext

from builder import hot

MOST_JOBS: Final = 8
# For setup.py to pass on. It is empty unless the build needs more than pyproject.toml says.
setup_arguments: Final[dict[str, Any]] = {}


def works() -> bool:
    """Whether an extension can be built here, which takes a C compiler and Python's headers."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception:  # each platform fails in its own way
            return False
    return True


@contextmanager
def compiling() -> Iterator[None]:
    """Within this, setup.py builds the compiled engine, and leaves none of it in the checkout."""
    with TemporaryDirectory() as folder:
        setup_arguments.update(arguments(folder))
        try:
            yield
        finally:
            setup_arguments.clear()


def arguments(folder: str) -> dict[str, Any]:
    """Those that have `setup` compile the engine, with that folder to work in."""
    return {
        "ext_modules": _extensions(folder),
        "cmdclass": {"build_ext": _ParallelBuild},
        "options": {"build": {"build_base": folder}},
    }


def _extensions(folder: str) -> list[Any]:
    from mypyc.build import mypycify

    # The types are checked elsewhere. Here, the libraries that cold modules import are missing.
    flags = ["--config-file=", "--follow-imports=silent", "--no-site-packages"]
    flags += ["--ignore-missing-imports", f"--cache-dir={Path(folder, 'cache')}"]
    extensions = mypycify(
        [*flags, *(path.as_posix() for path in hot.modules(Path("src", "gamenight")))],
        group_name="gamenight._engine",
        multi_file=True,
        target_dir=str(Path(folder, "c")),
        opt_level="1",  # 2 plays a twentieth faster, and takes half as long again to install
        debug_level="0",
    )
    for extension in extensions:
        extension.include_dirs.append(str(Path(folder, "c", "gamenight")))  # the group's headers
        if "-Werror" in extension.extra_compile_args:  # GCC and Clang
            # A new warning is no reason to go without. A fused multiply-add rounds as Python does
            # not, so a bot might choose differently.
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                *("-Wno-error", "-ffp-contract=off"),
            ]
    return extensions


class _ParallelBuild(build_ext):
    """setuptools runs whole extensions in parallel, but nearly all of our C is in one."""

    def build_extensions(self) -> None:
        self.parallel = jobs = min(os.cpu_count() or 1, MOST_JOBS)
        if not getattr(self.compiler, "initialized", True):  # MSVC, which threads would race to do
            self.compiler.initialize()
        compile_files = self.compiler.compile
        with ThreadPoolExecutor(jobs) as pool:

            def compile_each(sources: list[str], **settings: Any) -> list[str]:
                made = pool.map(lambda source: compile_files([source], **settings), sources)
                return [path for paths in made for path in paths]

            self.compiler.compile = compile_each
            super().build_extensions()
