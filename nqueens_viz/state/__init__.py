"""What the person is doing, and the actions that change it."""
