"""Sentences, notations and number formats."""
