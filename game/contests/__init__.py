"""Games between computer players, ours or a programmer's: one, a series, or a ladder."""
