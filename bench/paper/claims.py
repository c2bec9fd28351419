"""A paper's conclusions as ratios of its figures, and what our own figures make of them."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

Figures = Mapping[tuple[str, str], int]  # by row and column

MARGIN = 1.05  # a smaller lead is within the error of the models
LEVEL = 1.10  # two times that are this close count as level


@dataclass(frozen=True)
class Claim:
    """Says that each of the `ratios` is above 1, or with `level` that each is about 1."""

    text: str
    ratios: Callable[[Figures], Sequence[float]]
    level: bool = False

    def on(self, figures: Figures) -> Sequence[float]:
        """Empty if a figure is missing."""
        try:
            return self.ratios(figures)
        except KeyError:
            return []

    def verdict(self, published: Figures, measured: Figures) -> str:
        """The worst case decides. A lead is smaller if it is under the square root of the paper's."""
        theirs, ours = self.on(published), self.on(measured)
        if not ours:
            return "not measured"
        if self.level:
            return "holds" if all(1 / LEVEL <= ratio <= LEVEL for ratio in ours) else "does not hold"
        if min(ours) < 1 / MARGIN:
            return "holds only in part" if max(ours) > MARGIN else "does not hold"
        if min(ours) <= MARGIN:
            return "holds only in part" if max(ours) > MARGIN else "too close to call"
        return "holds, with a smaller lead" if math.prod(ours) ** 2 < math.prod(theirs) else "holds"


def quotients(
    columns: Sequence[str], pairs: Sequence[tuple[str, str]]
) -> Callable[[Figures], Sequence[float]]:
    """The first row of each pair over the second, in each column."""
    return lambda figures: [
        figures[first, column] / figures[second, column] for first, second in pairs for column in columns
    ]
