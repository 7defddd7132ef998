"""One panel a file: a state and a box become shapes and hotspots."""
