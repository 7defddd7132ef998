"""The files that people hand us, and the tables that we print."""
