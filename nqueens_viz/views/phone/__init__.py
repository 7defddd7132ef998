"""The layout for a small screen. It draws the same panels as the wide one."""
