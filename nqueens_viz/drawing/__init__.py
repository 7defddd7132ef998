"""Shapes, boxes, themes and text. Knows nothing of queens or pygame."""
