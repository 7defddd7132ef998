"""The two front ends, the desktop window and the web page, and what they share."""
