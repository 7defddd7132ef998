"""One panel a file, named as in the table of panels. None imports another."""
