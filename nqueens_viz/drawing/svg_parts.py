"""Pieces of SVG, for the files that we write and for the window's smooth sprites."""

from nqueens_viz.drawing.shapes import Color, Curve


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def paint(part: str, color: Color | None) -> str:
    if color is None:
        return f'{part}="none"'
    opacity = f' {part}-opacity="{color.alpha / 255:.3f}"' if color.alpha < 255 else ""
    return f'{part}="{color.hex}"{opacity}'


def pen(color: Color, width: float) -> str:
    return f'{paint("stroke", color)} stroke-width="{number(width)}"'


def curve_paths(curve: Curve) -> str:
    line = "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in curve.points)
    left, _ = curve.points[0]
    closed = f"{line}V{number(curve.floor)}H{number(left)}Z"
    area = f'<path d="{closed}" {paint("fill", curve.fill)}/>' if curve.fill else ""
    outline = pen(curve.color, curve.width)
    return f'{area}<path d="{line}" fill="none" {outline} stroke-linejoin="round"/>'
