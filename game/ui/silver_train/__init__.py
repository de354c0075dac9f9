"""The Silver Train in the window."""
