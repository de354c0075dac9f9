"""Plans that a person would try, cheap tricks included. Each battle has `TRICKS`: players by side and name."""
