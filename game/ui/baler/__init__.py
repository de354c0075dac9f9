"""Baler in the window: its ground, pieces, cards and input handlers."""
