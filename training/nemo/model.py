"""Compiles the C model, and loads it."""

import ctypes
import struct
import subprocess
from array import array
from pathlib import Path
from typing import Final

import gamenight
from gamenight.games.nemo import Nemo
from gamenight.games.nemo.bots.value_net.network import SCALE

FAST: Final = ("-O3", "-march=native", "-ffast-math", "-fno-semantic-interposition")


def load(folder: Path, seed: int, flags: tuple[str, ...] = FAST) -> ctypes.CDLL:
    library, source = folder / "nemo.so", Path(__file__).with_name("learn.c")
    subprocess.run(["cc", *flags, "-shared", "-fPIC", source, "-o", library, "-lm"], check=True)
    model, game = ctypes.CDLL(str(library)), gamenight.load("nemo", players=2)
    assert isinstance(game, Nemo)
    beyond = [to for sides in game.board.beyond for to in sides]
    tables = [array("i", it).tobytes() for it in (game.board.printed, beyond)]
    model.set_up(*tables, ctypes.c_uint64(seed))
    model.learn.argtypes = [ctypes.c_int, ctypes.c_float]
    model.learn.restype = model.worth_of.restype = ctypes.c_float
    return model


def weights(model: ctypes.CDLL) -> "ctypes.Array[ctypes.c_float]":
    """The model's own, to read or to set."""
    count = ctypes.c_int.in_dll(model, "WEIGHT_COUNT").value
    return (ctypes.c_float * count).in_dll(model, "network")


def unpack(packed: bytes) -> list[float]:
    return [weight / SCALE for (weight,) in struct.iter_unpack("<h", packed)]


def pack(floats: list[float]) -> bytes:
    """As the package keeps them."""
    return struct.pack(f"<{len(floats)}h", *[round(weight * SCALE) for weight in floats])
