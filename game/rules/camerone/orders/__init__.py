"""Group orders and standing orders: pure functions from a view to commands, shared by mouse and computer."""
