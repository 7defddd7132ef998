"""The one picture of a tree. It knows nothing of the search that made the tree.

`layouts` chooses the stretch in sight, and `rows` lays it out. Neither changes with most steps.
`front` adds what does: the path, and the children lined up beside it. `draw` makes the shapes.
"""
