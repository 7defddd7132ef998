"""A lesson's caption, menu and forms."""
