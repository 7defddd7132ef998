"""The puzzle and its solvers. Standard library only: this is what students read."""
