"""Baler, October 1897: a night raid on a table of hidden markers (docs/rules/baler.md)."""
