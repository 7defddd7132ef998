"""The pictures of a local search: its board, chart, code and controls."""
