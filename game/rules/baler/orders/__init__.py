"""Group and standing orders: they turn one wish into legal commands."""
