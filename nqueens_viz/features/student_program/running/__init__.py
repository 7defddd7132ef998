"""Running a student's program, and finding the search in it."""
