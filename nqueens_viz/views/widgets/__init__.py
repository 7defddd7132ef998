"""The pieces that every view is built from: the canvas, buttons, boards, plots and text."""
