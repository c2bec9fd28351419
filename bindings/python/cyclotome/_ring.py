"""Exact arithmetic in Z_q[x]/(f), over NumPy arrays."""

import operator
import timeit
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count, takewhile
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from . import _native
from ._arrays import Array, aligned_words, integers, results, rows
from ._keys import choose
from ._plan import Candidate, Plan, Step

# The operations of native/products.c, and the formats of cyclotome/plan.h, with 0 for an array's own.
_MUL, _MATVEC, _PREPARE, _NTT, _INVERSE_NTT, _INVERT = range(6)
_PREPARED = {"left": 9, "right": 10}
_INT64, _INT64_FORMAT = np.dtype(np.int64), 7
_MAX_DEGREE = 1 << 17

Side: TypeAlias = Literal["left", "right"]


@final
@dataclass(frozen=True, eq=False)
class Prepared:
    """Elements whose part of a product is done. It stands for them on one side of `mul` and `matvec`."""

    ring: "Ring"
    side: Side
    _words: Array = field(repr=False)

    @property
    def shape(self) -> tuple[int, ...]:
        """That of the array that it was made from."""
        return (*self._words.shape[:-1], self.ring.degree)


Operand: TypeAlias = ArrayLike | Prepared


def _positive(value: int | None, name: str) -> int:
    if value is not None and operator.index(value) < 1:
        raise ValueError(f"{name} must be at least 1, not {value}")
    return 0 if value is None else operator.index(value)


def _coefficients(modulus: str | ArrayLike, q: int) -> bytes:
    if isinstance(modulus, str):
        return _native.parse(modulus, q)
    if isinstance(modulus, Sequence) and len(modulus) > _MAX_DEGREE + 1:  # before NumPy copies it
        raise ValueError(f"the degree of the modulus must be from 1 to {_MAX_DEGREE}, not {len(modulus) - 1}")
    array = integers(modulus, q, "the modulus")
    if array.ndim != 1:
        raise ValueError("the modulus must be text, or a list of coefficients with the lowest degree first")
    if not 1 < len(array) <= _MAX_DEGREE + 1:
        raise ValueError(f"the degree of the modulus must be from 1 to {_MAX_DEGREE}, not {len(array) - 1}")
    wide = np.uint64 if array.dtype.kind == "u" else np.int64
    return (array.astype(wide) % wide(q)).astype(np.int64).tobytes()


@final
class Ring:
    """The ring Z_q[x]/(f), with a plan for multiplying in it. It is immutable, and threads may share it.

    q         from 2 to 2**62, prime or not
    modulus   a monic f of degree 1 to 2**17: text such as "x^761 - x - 1", or coefficients, lowest first
    small     a promise, which products check, that right operands lie in [-small, small] mod q
    columns   the width of the matrices to plan for; any width works
    strategy  the name of one of `candidates()`, or its first parts up to a slash

    An element is the last axis of an array or list of any integers, lowest degree first. The leading axes are
    a batch, and broadcast as in NumPy. Results lie in [0, q), and are int64 unless `dtype` or `out` differs.
    """

    def __init__(
        self,
        q: int,
        modulus: str | ArrayLike,
        *,
        small: int | None = None,
        columns: int | None = None,
        strategy: str | None = None,
    ) -> None:
        if not 2 <= (q := operator.index(q)) <= 1 << 62:
            raise ValueError(f"q must be from 2 to 2**62, not {q}")
        if not isinstance(strategy, str | None):
            raise TypeError(f"a strategy is named by a str, not {type(strategy).__name__}")
        limits = min(_positive(small, "small"), q), min(_positive(columns, "columns"), 1 << 30)
        self._ring = (q, _coefficients(modulus, q), *limits)
        self._strategy = strategy
        try:
            self._plan, self._size, self._scratch_size = _native.plan(*self._ring, strategy)
        except ValueError as error:
            if strategy is None:
                raise
            names = ", ".join(name for name, _ in _native.candidates(*self._ring, None))
            raise ValueError(f"{error}: {strategy!r} is not among {names}") from None

    @property
    def q(self) -> int:
        return self._ring[0]

    @property
    def modulus(self) -> Array:
        """The degree + 1 coefficients of f in [0, q), lowest first."""
        return np.frombuffer(self._ring[1], np.int64)

    @property
    def degree(self) -> int:
        return len(self._ring[1]) // 8 - 1

    @cached_property
    def plan(self) -> Plan:
        """The decomposition that was chosen."""
        nodes = takewhile(bool, (_native.plan_step(self._plan, index) for index in count()))
        steps = tuple(Step(*node) for node in nodes if node)
        text = _native.plan_text(self._plan).decode().rstrip("\n")
        return Plan(_native.plan_strategy(self._plan), steps, self._size, self._scratch_size, text)

    def candidates(self, *, measure: bool = False) -> list[Candidate]:
        """Every way to multiply in this ring, least modelled cost first. `measure` also times each."""
        listed = _native.candidates(*self._ring, None)
        if not measure:
            return [Candidate(*row) for row in listed]
        shape = (max(1, 8192 // self.degree), self.degree)
        draw = np.random.default_rng(0).integers
        left, right = (
            draw(self.q, size=shape),
            draw(min(self._ring[2] + 1, self.q) if self._ring[2] else self.q, size=shape),
        )
        timers = [timeit.Timer(partial(_rebuild(*self._ring, name).mul, left, right)) for name, _ in listed]
        rounds = [[timer.timeit(1) / len(left) for timer in timers] for _ in range(12)]
        return [Candidate(*row, min(times)) for row, times in zip(listed, zip(*rounds))]

    def mul(self, a: Operand, b: Operand, *, dtype: DTypeLike = _INT64, out: Array | None = None) -> Array:
        """The products of `a` and `b`. If the ring has `small`, that bounds `b`."""
        if type(a) is np.ndarray and type(b) is np.ndarray and out is None and a.shape == b.shape:
            product = np.empty(a.shape, dtype)
            if _native.apply(self._plan, _MUL, product, a, b, _INT64_FORMAT if dtype is _INT64 else 0):
                return product
        (left, left_format), (right, right_format) = self._operand(a, "left"), self._operand(b, "right")
        batch = _broadcast(left.shape[:-1], right.shape[:-1])
        product = results((*batch, self.degree), dtype, out, left, right)
        self._apply(_MUL, product, rows(left, batch), rows(right, batch), 0, left_format, right_format)
        return _deliver(product, out)

    def matvec(
        self, matrix: Operand, vector: Operand, *, dtype: DTypeLike = _INT64, out: Array | None = None
    ) -> Array:
        """A (..., rows, columns, n) matrix times a (..., columns, n) vector, which is the right operand."""
        (left, left_format), (right, right_format) = (
            self._operand(matrix, "left"),
            self._operand(vector, "right"),
        )
        if left.ndim < 3 or right.ndim < 2 or left.shape[-2] != right.shape[-2] or right.shape[-2] == 0:
            shapes = f"{(*left.shape[:-1], self.degree)} and {(*right.shape[:-1], self.degree)}"
            raise ValueError(f"shapes {shapes} are not (..., rows, columns, n) and (..., columns, n)")
        batch = _broadcast(left.shape[:-3], right.shape[:-2])
        product = results((*batch, left.shape[-3], self.degree), dtype, out, left, right)
        left, right = (
            np.broadcast_to(left, batch + left.shape[-3:]),
            np.broadcast_to(right, batch + right.shape[-2:]),
        )
        for at in np.ndindex(batch):
            operands = rows(left[at], left.shape[-3:-1]), rows(right[at], right.shape[-2:-1])
            self._apply(_MATVEC, product[at], *operands, 0, left_format, right_format)
        return _deliver(product, out)

    def prepare(self, a: ArrayLike, side: Side = "left") -> Prepared:
        """Does the part of a product that needs `a` alone, for an operand that is used many times."""
        format = choose(_PREPARED, side, "side")
        elements = self._elements(a)
        words = aligned_words((*elements.shape[:-1], _native.element_size(self._plan, format) // 8))
        self._apply(_PREPARE, words, rows(elements, elements.shape[:-1]), None, format)
        return Prepared(self, "left" if format == _PREPARED["left"] else "right", words)

    @cached_property
    def roots(self) -> Array:
        """The w of each factor x^(n/m) - w that `ntt` reduces by. Empty if the ring has no transform."""
        return np.frombuffer(_native.factor_roots(self._plan), np.int64)

    def ntt(self, a: ArrayLike, *, dtype: DTypeLike = _INT64, out: Array | None = None) -> Array:
        """The residues of `a` modulo each factor of x^n + 1 or x^n - 1 in turn; see `roots`."""
        return self._map(_NTT, a, dtype, out)

    def inverse_ntt(self, a: ArrayLike, *, dtype: DTypeLike = _INT64, out: Array | None = None) -> Array:
        """Undoes `ntt`."""
        return self._map(_INVERSE_NTT, a, dtype, out)

    def invert(self, a: ArrayLike, *, dtype: DTypeLike = _INT64, out: Array | None = None) -> Array:
        """The inverses of `a`, for a prime q. Raises NotInvertible if any element has none."""
        return self._map(_INVERT, a, dtype, out)

    def _elements(self, value: ArrayLike) -> Array:
        array = integers(value, self.q, "an element")
        if array.shape[-1:] != (self.degree,):
            raise ValueError(
                f"an element has {self.degree} coefficients on its last axis, but the shape is {array.shape}"
            )
        return array

    def _operand(self, value: Operand, side: Side) -> tuple[Array, int]:
        if not isinstance(value, Prepared):
            return self._elements(value), 0
        if value.side != side:
            raise ValueError(f"the {side} operand was prepared with side={value.side!r}")
        if value.ring != self:
            raise ValueError(f"the {side} operand was prepared by another ring")
        return value._words, _PREPARED[side]

    def _map(self, operation: int, value: ArrayLike, dtype: DTypeLike, out: Array | None) -> Array:
        elements = self._elements(value)
        mapped = results(elements.shape, dtype, out, elements)
        self._apply(operation, mapped, rows(elements, elements.shape[:-1]), None)
        return _deliver(mapped, out)

    def _apply(self, operation: int, out: Array, left: Array, right: Array | None, *formats: int) -> None:
        if out.size and not _native.apply(
            self._plan, operation, rows(out, out.shape[:-1]), left, right, *formats
        ):
            raise ValueError("the operands do not fit this ring's plan")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ring):
            return NotImplemented
        return (self._ring, self._strategy) == (other._ring, other._strategy)

    def __hash__(self) -> int:
        return hash((self._ring, self._strategy))

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (*self._ring, self._strategy)

    def __repr__(self) -> str:
        options = {"small": self._ring[2], "columns": self._ring[3], "strategy": self._strategy}
        stated = "".join(f", {name}={value!r}" for name, value in options.items() if value)
        return f"Ring(q={self.q}, modulus={_spell(self.modulus, self.q)!r}{stated})"


def _rebuild(q: int, modulus: bytes, small: int, columns: int, strategy: str | None) -> Ring:
    return Ring(
        q, np.frombuffer(modulus, np.int64), small=small or None, columns=columns or None, strategy=strategy
    )


def _broadcast(left: tuple[int, ...], right: tuple[int, ...]) -> tuple[int, ...]:
    try:
        return left if left == right else np.broadcast_shapes(left, right)
    except ValueError:
        raise ValueError(f"batches of shapes {left} and {right} do not broadcast") from None


def _deliver(computed: Array, out: Array | None) -> Array:
    if out is None or out is computed:
        return computed
    out[...] = computed
    return out


def _spell(modulus: Array, q: int) -> str:
    """The polynomial as text, cut short if it is long."""
    terms = []
    for degree in np.flatnonzero(modulus)[:-10:-1]:
        sign, size = (
            ("+", int(modulus[degree])) if modulus[degree] <= q // 2 else ("-", q - int(modulus[degree]))
        )
        power = "" if degree == 0 else "x" if degree == 1 else f"x^{degree}"
        terms.append(f"{sign} {'' if size == 1 and power else size}{power}")
    return " ".join(terms if len(terms) < 9 else [*terms[:3], "+ ..."]).removeprefix("+ ")
