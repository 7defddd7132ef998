"""One view for each built-in mode, which says all that the mode draws."""
