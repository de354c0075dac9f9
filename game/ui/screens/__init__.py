"""The screens around a battle: menu, new battle, briefing, saves, rulebook and verdict."""
