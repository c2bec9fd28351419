"""Cells from the other benchmarks. Whatever one of them has measured already is not run again."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bench.a72 import ours
from bench.a72.contender import Contender
from bench.bignum import rows as bignum
from bench.boards import subjects
from tools.meters.a64.build import Toolchain

Cells = Sequence[int | None]


@dataclass
class Lab:
    cc: str | None  # None for gcc
    work: Path
    long: bool  # whether to run private exponentiations
    on_boards: dict[tuple[str, str], dict[str, subjects.Row]] = field(default_factory=dict)

    @functools.cached_property
    def toolchain(self) -> Toolchain:
        return Toolchain(self.cc, self.work)

    def a72(self, contender: Contender) -> list[int]:
        """The cycles of each of its operations."""
        return list(contender.measure(self.toolchain)[1].values())

    def operations(
        self, scheme: str, backend: str = "neon", multiplier: str = "", skip: int = 0
    ) -> list[int]:
        """The three operations, less the first `skip`. A KEM with no goals makes only two exchanges."""
        contender = ours.operations(scheme, backend, multiplier)
        if contender not in ours.contenders():
            contender.flags.append("-DEXCHANGES=2")
            contender.functions = dict(list(contender.functions.items())[skip:])
        return self.a72(contender)[skip - 3 :]

    def board(self, board: str, subject: str) -> dict[str, subjects.Row]:
        if (board, subject) not in self.on_boards:
            self.on_boards[board, subject] = {
                row.name: row for row in subjects.measure(board, subject, self.cc)
            }
        return self.on_boards[board, subject]

    def integers(self, cpu: str, multiplier: str, bits: int, private: bool) -> Cells:
        """A product, a square, and a public and a private exponentiation."""
        rows = {(row.multiplier, row.bits): row.figures for row in bignum.board(cpu, self.cc)}
        power = bignum.private(cpu, self.cc, multiplier, bits).figures["private"] if private else None
        return [*(rows[multiplier, bits][name] for name in ("mulmod", "sqrmod", "public")), power]
