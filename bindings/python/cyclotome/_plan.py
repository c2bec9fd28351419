"""A ring's decomposition, as text and as a drawing."""

from dataclasses import dataclass
from html import escape
from typing import final


@final
@dataclass(frozen=True)
class Step:
    """A node of the decomposition. Its words are for people, and may change between releases."""

    depth: int
    name: str
    detail: str


@final
@dataclass(frozen=True)
class Candidate:
    """A way to multiply: its name for `strategy`, its modelled cycles, and its time if that was measured."""

    name: str
    cost: int
    seconds: float | None = None


# The drawing's measures, in pixels. _LETTER is the width of one in its fixed-width font, with some to spare.
_LETTER, _INDENT, _BOX, _ROW, _MARGIN = 7.4, 28, 40, 50, 8
_TINTS = ("#dbe9f9", "#dff1e3", "#fcefd4", "#efe3f6")


@final
@dataclass(frozen=True, repr=False)
class Plan:
    """How a ring multiplies. It prints as a tree, and draws itself in a notebook."""

    strategy: str
    steps: tuple[Step, ...]  # each followed by its children, which are one deeper
    size: int  # bytes of tables
    scratch_size: int  # bytes that a product needs meanwhile
    _text: str

    def __repr__(self) -> str:
        return self._text

    def svg(self) -> str:
        """The tree as an SVG image."""
        shapes, width = [], 0
        last_at_depth: dict[int, int] = {}
        for row, step in enumerate(self.steps):
            x, y = _MARGIN + step.depth * _INDENT, _MARGIN + row * _ROW
            box = round(_LETTER * max(len(step.name), len(step.detail))) + 2 * _MARGIN
            width = max(width, x + box + _MARGIN)
            last_at_depth[step.depth] = y
            if step.depth - 1 in last_at_depth:
                line = f"M{x - _INDENT // 2} {last_at_depth[step.depth - 1] + _BOX}V{y + _BOX // 2}H{x}"
                shapes.append(f'<path d="{line}" fill="none" stroke="#7b8794"/>')
            paint = f'fill="{_TINTS[step.depth % len(_TINTS)]}" stroke="#7b8794"'
            shapes += [
                f'<rect x="{x}" y="{y}" width="{box}" height="{_BOX}" rx="6" {paint}/>',
                f'<text x="{x + _MARGIN}" y="{y + 16}" font-weight="bold">{escape(step.name)}</text>',
                f'<text x="{x + _MARGIN}" y="{y + 32}">{escape(step.detail)}</text>',
            ]
        height = 2 * _MARGIN + _BOX + (len(self.steps) - 1) * _ROW
        size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        style = 'font-family="monospace" font-size="12" fill="#1f2933"'
        return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>', *shapes, "</svg>"])

    def _repr_svg_(self) -> str:
        return self.svg()
