"""The one frame in which every battle is played."""
