"""Counted runs: any step of plain DFS or BFS, computed from node counts with no recording.

Nothing outside `runs` imports this package.
"""
