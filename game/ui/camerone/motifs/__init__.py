"""What is painted only on the ground of Camerone."""
