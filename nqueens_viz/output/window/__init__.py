"""The window: its loop, its keys, its threads and its errands."""
