"""Looking back over a battle, from its recorded events."""
