"""A file for each mode, which says all that it draws, on a wide screen and on a small one."""
