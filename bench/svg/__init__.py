"""What the benchmarks' plots have in common."""


def text(x: float, y: float, words: object, style: str = 'text-anchor="middle"') -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{words}</text>'


def page(size: str, shapes: list[str]) -> str:
    """The shapes on white. `size` is the attributes that give the page its extent."""
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([opening, '<rect width="100%" height="100%" fill="white"/>', *shapes, "</svg>\n"])
