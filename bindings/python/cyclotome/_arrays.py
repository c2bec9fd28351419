"""From whatever people pass to arrays that the extension can use as they are."""

import operator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Array: TypeAlias = NDArray[Any]


def integers(value: ArrayLike, q: int, what: str) -> Array:
    """An array of machine integers that is congruent to `value` mod q."""
    array = np.asarray(value)
    if array.dtype.kind in "iu":
        return array
    if array.dtype.kind == "b":
        return array.astype(np.uint8)
    if isinstance(value, np.ndarray) and array.dtype.kind != "O":
        raise TypeError(f"{what} must hold integers, not {array.dtype}")
    # NumPy makes floats or objects of integers that no one type holds, so go back to the originals.
    originals = np.array(value, dtype=object)
    try:
        reduced = [operator.index(item) % q for item in originals.flat]
    except TypeError as error:
        raise TypeError(f"{what} must hold integers: {error}") from None
    return np.array(reduced, dtype=np.int64).reshape(originals.shape)


def rows(array: Array, batch: tuple[int, ...]) -> Array:
    """The elements, broadcast over `batch`, as a matrix. It is copied only if its layout demands that."""
    length = array.shape[-1]
    adjacent = length == 1 or array.strides[-1] == array.itemsize
    if not (adjacent and array.dtype.isnative and array.flags.aligned):
        array = array.astype(array.dtype.char, order="C")
    if array.shape[:-1] != batch:
        array = np.broadcast_to(array, (*batch, length))
    return array.view(array.dtype.char).reshape(-1, length)


def results(shape: tuple[int, ...], dtype: DTypeLike, out: Array | None, *inputs: Array) -> Array:
    """Where to compute: in `out` if it is laid out plainly and overlaps no input, or else in a new array."""
    if out is not None:
        if not isinstance(out, np.ndarray):
            raise TypeError(f"out must be a NumPy array, not {type(out).__name__}")
        if out.shape != shape:
            raise ValueError(f"out has shape {out.shape}, but the result has {shape}")
        if not out.flags.writeable:
            raise ValueError("out is read-only")
        dtype = out.dtype
    if (kind := np.dtype(dtype)).kind not in "iu":
        raise TypeError(f"results are integers, not {kind}")
    if (
        out is None
        or not (out.flags.carray and kind.isnative)
        or any(np.may_share_memory(out, a) for a in inputs)
    ):
        return np.empty(shape, kind.char)
    return out


def aligned_words(shape: tuple[int, ...]) -> Array:
    """An array of 64-bit words that starts a cache line."""
    count = int(np.prod(shape))
    room = np.empty(count + 7, np.uint64)
    skip = -room.ctypes.data % 64 // 8
    return room[skip : skip + count].reshape(shape)
