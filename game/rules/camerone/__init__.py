"""Camerone, 30 April 1863. One module for each chapter of docs/rules/camerone.md."""
