"""Figures and worksheets."""
