"""Forlorn Hope: tabletop wargames, with the computer as umpire and opponent."""
