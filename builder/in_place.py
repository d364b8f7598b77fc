"""Compiles the copy of the source that is in the current folder, for `run.py compile`."""

import sys
from typing import Final

from setuptools import setup

from builder import compiler

NO_COMPILER: Final = 69  # an exit status, which launcher/builds.py knows


def main() -> None:
    if not compiler.works():
        sys.exit(NO_COMPILER)
    setup(
        script_args=["build_ext", "--inplace"],
        package_dir={"": "src"},
        packages=[],
        **compiler.arguments("build"),
    )
