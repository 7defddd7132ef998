"""What is on screen, as data: all that a command line or a slide of a lesson gives."""
