"""The project is described in pyproject.toml, and builder/ decides whether it is compiled."""

from setuptools import setup

from builder.compiler import setup_arguments

setup(**setup_arguments)
