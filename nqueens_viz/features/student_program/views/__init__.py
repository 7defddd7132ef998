"""What the window shows of a student's program."""
