"""Group orders and standing orders: pure functions from a view to proposed commands."""
