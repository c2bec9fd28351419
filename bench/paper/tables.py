"""A paper's tables, with the way to measure each row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .claims import Claim, Figures
from .lab import Cells, Lab


@dataclass(frozen=True)
class Row:
    name: str
    published: Cells
    ours: Callable[[Lab], Cells] | str  # or why the library cannot give this row


@dataclass(frozen=True)
class Table:
    title: str  # with the unit, and where the cycles come from
    columns: Sequence[str]
    rows: Sequence[Row]
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Paper:
    citation: str
    tables: Sequence[Table]
    claims: Sequence[Claim]

    def figures(self, cells_of: Callable[[Row], Cells]) -> Figures:
        return {
            (row.name, column): cell
            for table in self.tables
            for row in table.rows
            for column, cell in zip(table.columns, cells_of(row) or [None] * len(table.columns), strict=True)
            if cell is not None
        }

    def published(self) -> Figures:
        return self.figures(lambda row: row.published)

    def measured(self, lab: Lab) -> Figures:
        return self.figures(lambda row: () if isinstance(row.ours, str) else row.ours(lab))
