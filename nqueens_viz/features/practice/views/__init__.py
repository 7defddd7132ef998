"""What the window shows in Practice."""
