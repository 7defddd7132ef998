"""Local search on screen: one board, its pairs over time, and the share of starts solved."""
