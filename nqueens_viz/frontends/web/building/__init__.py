"""Writing the page. None of this goes inside it."""
