"""What is on screen, as data: all that a command line or a stop of a lesson gives."""
