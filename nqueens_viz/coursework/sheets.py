"""The kinds of worksheet. The strings are flags: never change one."""

from enum import StrEnum


class Sheet(StrEnum):
    STEPS = "steps"  # a row for each step
    NODES = "nodes"  # only the nodes that are placed, on one page
    EXPANSIONS = "expansions"  # a row for each node taken from the queue
    TREE = "tree"  # draw the tree
