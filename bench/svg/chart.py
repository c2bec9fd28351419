"""Draws the README's chart, as SVG, from the output of `make bench BENCH=--markdown`."""

import math
import re
import sys
from pathlib import Path

from bench.svg import page, text

SETS = ("ML-KEM-768", "ML-DSA-65", "Kyber768", "Dilithium3", "Saber", "ntruhps2048677", "sntrup761")
OPERATIONS = {"key generation": "#0072b2", "encapsulate, sign": "#d55e00", "decapsulate, verify": "#009e73"}
LEFT, TOP, HEIGHT, GROUP, BAR = 44, 62, 190, 106, 29


def read_race(output: str) -> tuple[str, dict[str, list[float]]]:
    """The title of the first race, and the three ratios of each set in its summary."""
    races = re.split(r"^## (.*)\n", output, flags=re.M)
    if len(races) < 3:
        sys.exit("chart: the input holds no race; give it the output of make bench BENCH=--markdown")
    rows = re.findall(r"^\| (\S+) \| ([\d.]+)x \| ([\d.]+)x \| ([\d.]+)x \|", races[2], re.M)
    ratios = {name: [float(ratio) for ratio in three] for name, *three in rows}
    if missing := [name for name in SETS if name not in ratios]:
        sys.exit(f"chart: the race has no ratios for {', '.join(missing)}")
    return races[1], {name: ratios[name] for name in SETS}


def draw(title: str, ratios: dict[str, list[float]]) -> str:
    halves = math.ceil(2 * max(map(max, ratios.values())))
    span, bottom = GROUP * len(ratios), TOP + HEIGHT

    def y(ratio: float) -> int:
        return round(bottom - HEIGHT * 2 * ratio / halves)

    heading = f"Speed over the fastest peer at each operation: {title}"
    shapes = [text(LEFT, 20, heading, 'font-weight="bold" font-size="14"')]
    for i, (name, colour) in enumerate(OPERATIONS.items()):
        shapes.append(f'<rect x="{LEFT + 160 * i}" y="32" width="11" height="11" fill="{colour}"/>')
        shapes.append(text(LEFT + 160 * i + 16, 42, name, ""))
    for tick in (half / 2 for half in range(halves + 1)):
        shapes.append(f'<path d="M{LEFT} {y(tick)}h{span}" stroke="#e3e6ea"/>')
        shapes.append(text(LEFT - 6, y(tick) + 4, f"{tick:g}x", 'text-anchor="end"'))
    for group, (name, three) in enumerate(ratios.items()):
        middle = LEFT + GROUP * (group + 0.5)
        shapes.append(text(middle, bottom + 18, name))
        for i, (ratio, colour) in enumerate(zip(three, OPERATIONS.values(), strict=True)):
            x, top = middle + BAR * (i - 1), y(ratio)
            shapes.append(f'<path d="M{x:.0f} {top}V{bottom}" stroke="{colour}" stroke-width="{BAR - 2}"/>')
            shapes.append(text(x, top - 4, f"{ratio:.2f}", 'text-anchor="middle" font-size="11"'))
    shapes.append(f'<path d="M{LEFT} {y(1)}h{span}" stroke="#222" stroke-dasharray="5 3"/>')
    shapes.append(text(LEFT + span + 5, y(1) + 4, "peer", ""))
    return page(f'width="{LEFT + span + 42}" height="{bottom + 30}"', shapes)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: python -m bench.svg.chart RACE SVG")
    Path(sys.argv[2]).write_text(draw(*read_race(Path(sys.argv[1]).read_text())))
