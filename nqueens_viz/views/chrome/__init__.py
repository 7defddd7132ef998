"""What surrounds the panels, and what floats above them."""
