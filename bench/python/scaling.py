"""Time and memory against the degree, as a table and as an SVG plot."""

import math
from functools import partial
from pathlib import Path

import numpy as np

import cyclotome
from bench.svg import page

from .rings import PRIME_60
from .timing import best_times, row, table

POWERS = range(6, 18)
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#8c5aa8")
WIDTH, HEIGHT, LEFT, TOP = 330, 220, 50, 34  # of a panel's plot, and its margins


def families(n: int) -> dict[str, cyclotome.Ring]:
    dense = [*np.random.default_rng(n).integers(2**31 - 1, size=n).tolist(), 1]
    return {
        "q = 3329, x^n + 1": cyclotome.Ring(3329, f"x^{n} + 1"),
        "60-bit prime, x^n + 1": cyclotome.Ring(PRIME_60, f"x^{n} + 1"),
        "q = 2^62, x^n - x - 1": cyclotome.Ring(2**62, f"x^{n} - x - 1"),
        "q = 2^31 - 1, dense f": cyclotome.Ring(2**31 - 1, dense),
    }


def panel(left: int, title: str, series: dict[str, list[float]]) -> list[str]:
    top = max(map(max, series.values()))
    step = next(s * 10.0**e for e in range(-2, 5) for s in (1, 2, 5) if 5 * s * 10.0**e >= top)
    ticks = math.ceil(top / step)

    def at(power: int, value: float) -> tuple[float, float]:
        across = (power - POWERS[0]) / (len(POWERS) - 1)
        return round(left + WIDTH * across, 1), round(TOP + HEIGHT * (1 - value / (ticks * step)), 1)

    shapes = [f'<text x="{left}" y="{TOP - 14}" font-weight="bold">{title}</text>']
    for tick in range(ticks + 1):
        x, y = at(POWERS[0], tick * step)
        shapes.append(f'<path d="M{x} {y}h{WIDTH}" stroke="#d5d9de"/>')
        shapes.append(f'<text x="{x - 6}" y="{y + 4}" text-anchor="end">{tick * step:g}</text>')
    for power in POWERS[1::2]:
        x, y = at(power, 0)
        shapes.append(f'<text x="{x}" y="{y + 18}" text-anchor="middle">{2**power}</text>')
    shapes.append(
        f'<text x="{left + WIDTH / 2}" y="{TOP + HEIGHT + 36}" text-anchor="middle">degree n</text>'
    )
    for colour, values in zip(COLOURS, series.values()):
        points = " ".join("{},{}".format(*at(*point)) for point in zip(POWERS, values))
        shapes.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>')
    return shapes


def plot(times: dict[str, list[float]], memory: dict[str, list[float]]) -> str:
    width, height = 2 * (LEFT + WIDTH) + 50, TOP + HEIGHT + 74
    shapes = panel(LEFT, f"One product: ns / (n log2 n), on {cyclotome.backend()}", times)
    shapes += panel(2 * LEFT + WIDTH + 20, "Plan and scratch: bytes / n", memory)
    for index, (colour, name) in enumerate(zip(COLOURS, times)):
        x, y = LEFT + 185 * index, height - 14
        shapes.append(f'<path d="M{x} {y - 4}h18" stroke="{colour}" stroke-width="3"/>')
        shapes.append(f'<text x="{x + 24}" y="{y}">{name}</text>')
    return page(f'width="{width}" height="{height}"', shapes)


def scaling(svg: Path) -> None:
    times: dict[str, list[float]] = {name: [] for name in families(2)}
    memory: dict[str, list[float]] = {name: [] for name in times}
    table("Degree", *(f"{name}: µs, KiB" for name in times))
    for power in POWERS:
        n, rings, cells = 2**power, families(2**power), []
        batches = [
            np.random.default_rng(1).integers(ring.q, size=(3, max(1, 8192 // n), n))
            for ring in rings.values()
        ]
        calls = [partial(ring.mul, a, b, out=out) for ring, (a, b, out) in zip(rings.values(), batches)]
        for (name, ring), seconds in zip(rings.items(), best_times(calls)):
            each, size = seconds / len(batches[0][0]), ring.plan.size + ring.plan.scratch_size
            times[name].append(each * 1e9 / (n * power))
            memory[name].append(size / n)
            cells.append(f"{each * 1e6:.1f}, {size / 1024:.0f}")
        row(n, *cells)
    svg.parent.mkdir(exist_ok=True)
    svg.write_text(plot(times, memory))
    print(f"\nThe plot is {svg}.")
