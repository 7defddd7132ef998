"""What is on screen, as data; and lessons, which are lists of that."""
