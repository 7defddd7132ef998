"""Recorded runs: any step of any generator, read from a tape (its events, stored in arrays).

Nothing outside `runs` imports this package.
"""
