"""Reading and marking a student's work."""
