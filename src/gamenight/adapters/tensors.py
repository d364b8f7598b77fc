"""An observer's row of bytes, as NumPy sees it."""

from itertools import product
from math import prod
from typing import Any

from numpy.typing import NDArray

from gamenight.core.definition.observation import Observer
from gamenight.core.errors import GamenightError


def slices(observer: Observer) -> dict[str, slice]:
    parts = observer.parts.items()
    return {name: slice(at, at + prod(map(len, axes))) for name, (at, axes) in parts}


def labels(observer: Observer) -> list[str]:
    """A name for each number: its part, then its place on each axis."""
    return [
        f"{name}[{', '.join(map(str, place))}]" if place else name
        for name, (_, axes) in observer.parts.items()
        for place in product(*axes)
    ]


def split(observer: Observer, tensor: NDArray[Any]) -> dict[str, NDArray[Any]]:
    """Each part in its own shape, sharing the tensor's memory. Leading axes are kept."""
    if getattr(tensor, "shape", ())[-1:] != (len(observer.most),):
        raise GamenightError(f"An observation is an array of {len(observer.most)} numbers.")
    shapes = {name: [*map(len, axes)] or [1] for name, (_, axes) in observer.parts.items()}
    return {
        name: tensor[..., where].reshape(*tensor.shape[:-1], *shapes[name])
        for name, where in slices(observer).items()
    }
