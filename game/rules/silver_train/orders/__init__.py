"""Standing orders, and the one order a turn that each becomes."""
