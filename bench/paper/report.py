"""A paper's tables and verdicts as text."""

import textwrap
from collections.abc import Iterator, Sequence

from .claims import Figures
from .tables import Paper, Table

WIDTH = 116


def wrapped(text: str, indent: int) -> str:
    return textwrap.fill(text, WIDTH, initial_indent=" " * indent, subsequent_indent=" " * (indent + 2))


def table_lines(table: Table, published: Figures, measured: Figures) -> Iterator[str]:
    line = ("  {:<34}{:<7}" + "{:>15}" * len(table.columns)).format
    yield f"\n{table.title}"
    yield line("", "", *table.columns)
    for row in table.rows:
        name = row.name
        for whose, figures in (("paper", published), ("ours", measured)):
            cells = [figures.get((row.name, column)) for column in table.columns]
            if any(cells):
                yield line(name, whose, *(f"{cell:,}" if cell else "-" for cell in cells))
                name = ""
        if isinstance(row.ours, str):
            yield f"  {name:<34}{'ours':<7}none: {row.ours}"
    yield from (wrapped(note, 2) for note in table.notes)


def span(ratios: Sequence[float]) -> str:
    ends = [f"{ratio:.2f}" for ratio in (min(ratios), max(ratios))] if ratios else ["no figure"]
    return " to ".join(dict.fromkeys(ends))


def lines(paper: Paper, measured: Figures) -> Iterator[str]:
    published = paper.published()
    yield from ("", "=" * WIDTH, wrapped(paper.citation, 0))
    for table in paper.tables:
        yield from table_lines(table, published, measured)
    yield "\nConclusions"
    for claim in paper.claims:
        yield wrapped(claim.text, 2)
        ratios = f"paper: {span(claim.on(published))}; ours: {span(claim.on(measured))}"
        yield f"      {claim.verdict(published, measured).upper()} ({ratios})"
