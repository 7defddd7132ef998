"""The parts of a small screen that a mode chooses among: its pictures, and rows of buttons."""
