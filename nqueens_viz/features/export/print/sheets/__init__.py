"""The parts of a worksheet, and a file for each kind."""
