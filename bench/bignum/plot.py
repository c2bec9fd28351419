"""Draws times against the size of the modulus as SVG, on logarithmic axes, with a panel for each CPU."""

import math

from bench.svg import page, text

Panel = dict[str, dict[int, int]]  # the times of each multiplier, by bits

COLOURS = ("#0072b2", "#009e73", "#666666", "#cc79a7")
NTT_COLOUR = "#d55e00"
WIDTH, HEIGHT, COLUMNS = 330, 250, 3
LEFT, RIGHT, TOP, BOTTOM = 55, 305, 34, 205


def draw_panel(title: str, panel: Panel) -> list[str]:
    sizes = sorted({bits for times in panel.values() for bits in times})
    values = [time for times in panel.values() for time in times.values()]
    low, high = min(values) / 1.3, max(values) * 1.3

    def x(bits: int) -> float:
        return LEFT + (RIGHT - LEFT) * math.log(bits / sizes[0], sizes[-1] / sizes[0])

    def y(time: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * math.log(time / low, high / low)

    parts = [text(WIDTH / 2, 18, title, 'text-anchor="middle" font-weight="bold"')]
    for tick in (step * 10**power for power in range(8) for step in (1, 2, 5)):
        if low <= tick <= high:
            label = f"{tick // 1000}k" if tick >= 1000 else tick
            parts.append(f'<path d="M{LEFT} {y(tick):.0f}H{RIGHT}" stroke="#ddd"/>')
            parts.append(text(LEFT - 8, y(tick) + 4, label, 'text-anchor="end"'))
    parts += [text(x(bits), BOTTOM + 16, bits) for bits in sizes]
    parts.append(text((LEFT + RIGHT) / 2, BOTTOM + 32, "bits of the modulus"))
    for i, (name, times) in enumerate(panel.items()):
        colour = NTT_COLOUR if name == "ntt" else COLOURS[i]
        points = " ".join(f"{x(bits):.0f},{y(time):.0f}" for bits, time in times.items())
        parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(text(RIGHT, BOTTOM - 6 - 14 * i, name, f'text-anchor="end" fill="{colour}"'))
    return parts


def draw(panels: dict[str, Panel]) -> str:
    width, height = WIDTH * min(COLUMNS, len(panels)), HEIGHT * math.ceil(len(panels) / COLUMNS)
    groups = []
    for i, (title, panel) in enumerate(panels.items()):
        place = f"translate({i % COLUMNS * WIDTH} {i // COLUMNS * HEIGHT})"
        groups.append(f'<g transform="{place}">{"".join(draw_panel(title, panel))}</g>')
    return page(f'viewBox="0 0 {width} {height}"', groups)
