"""The dialogs, and the notices and tooltips that float above the screen."""
