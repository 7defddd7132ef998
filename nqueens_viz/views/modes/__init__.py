"""What only Practice, Your board and marked answers show."""
