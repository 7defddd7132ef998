"""The screen of a phone: the same panels, with a frame and controls made for a thumb."""
