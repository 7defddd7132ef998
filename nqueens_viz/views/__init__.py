"""The views, which turn a state and a box into shapes and hotspots (areas that take input)."""
