"""The puzzle and its two solvers. Standard library only: this is what students read."""
