"""Local search: a queen in every row from the start, and one moved at a time."""
