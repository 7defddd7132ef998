"""The check of a picture's text. It needs no pygame, so it also runs inside the page."""

from itertools import combinations, pairwise

from nqueens_viz.drawing.shapes import Text


def text_faults(canvas, whole):
    """Text that was cut, that leaves the picture, or that lies on other text of its layer."""
    faults = [f"cut: {text}" for text in canvas.overflows]
    for start, end in pairwise([*canvas.layers, None]):
        texts = [e for e in canvas.shapes[start:end] if isinstance(e, Text) and e.text.strip()]
        faults += [f"outside: {each.text}" for each in texts if not whole.encloses(each.box)]
        texts.sort(key=lambda each: each.box.y)
        for one, other in combinations(texts, 2):
            if other.box.y < one.box.bottom and one.box.inset(0.3).overlaps(other.box.inset(0.3)):
                faults.append(f"overlap: {one.text} / {other.text}")
    return faults
