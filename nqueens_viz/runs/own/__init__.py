"""A student's own search: running the program, finding the search in it, and its events."""
