"""Churubusco, 20 August 1847: hexes, counters and a cup of activation markers."""
