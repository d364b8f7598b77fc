"""The optional parts of an install, and what to say when one is missing."""

from importlib.util import find_spec


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    """Raise ModuleNotFoundError, with what to install, unless these top-level modules are there.

    `purpose` is the subject of the sentence. Nothing is imported, so the check is quick.
    """
    for module in modules:
        if find_spec(module) is None:
            raise ModuleNotFoundError(
                f"{purpose} needs {module}, which comes with gamenight's extra {extra!r}."
                f' In a clone of gamenight, run: pip install ".[{extra}]"',
                name=module,
            )
