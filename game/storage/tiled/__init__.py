"""Reads a Tiled map as a plan."""

from game.storage.tiled.reader import read_plan

__all__ = ["read_plan"]
