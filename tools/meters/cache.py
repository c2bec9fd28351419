"""The meters are deterministic, so benchmarks share their results through build/meters/."""

import functools
import hashlib
import os
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from .engine import CACHE, HERE

T = TypeVar("T")


@functools.cache
def sources(meter: str) -> bytes:
    paths = sorted(path for path in (HERE / meter).iterdir() if path.is_file())
    return b"".join(path.read_bytes() for path in [HERE / "engine.py", HERE / "program.py", *paths])


def remembered(meter: str, program: Path, question: object, measure: Callable[[], T]) -> T:
    """What `measure` gave for this question and a program of the same bytes, unless the meter, which is named
    by its folder, has changed since."""
    key = hashlib.sha256(repr(question).encode() + sources(meter) + program.read_bytes())
    path = CACHE / f"{key.hexdigest()}.result"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        result, partial = measure(), path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(pickle.dumps(result))
        partial.replace(path)
    return cast(T, pickle.loads(path.read_bytes()))
