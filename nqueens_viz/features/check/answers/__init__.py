"""Reading and marking what a student's program printed."""
