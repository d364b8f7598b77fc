"""An observer's row of bytes, as NumPy sees it."""

from math import prod
from typing import Any

from numpy.typing import NDArray

from gamenight.core.errors import GamenightError
from gamenight.core.observation import Observer


def slices(observer: Observer) -> dict[str, slice]:
    return {name: slice(at, at + prod(shape)) for name, (at, shape) in observer.parts.items()}


def named(observer: Observer, tensor: NDArray[Any]) -> dict[str, NDArray[Any]]:
    """Each part in its own shape, sharing the tensor's memory. Leading axes are kept."""
    if getattr(tensor, "shape", ())[-1:] != (len(observer.most),):
        raise GamenightError(f"An observation is an array of {len(observer.most)} numbers.")
    return {
        name: tensor[..., where].reshape(*tensor.shape[:-1], *observer.parts[name][1])
        for name, where in slices(observer).items()
    }
