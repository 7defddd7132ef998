"""Plain DFS and BFS at any size, with no recording. Nothing outside `runs` imports this."""
