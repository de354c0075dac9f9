"""Saved games. docs/saves.md describes the file.

A save comes in by `unpacking`, `wrapping` and `reading`, held to its `limits` and `checks`, and goes out by
`writing`. The menu needs only `listing`, so nothing is imported here.
"""
