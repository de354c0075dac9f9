"""Churubusco in the window."""
