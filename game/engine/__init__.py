"""What every battle shares: dice, checks, steps, decisions, events and the match."""
