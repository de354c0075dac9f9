"""The geometry of the ground: what a map holds, and the boards that are read from it."""
