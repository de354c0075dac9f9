"""Files: Tiled maps, scenarios and saves."""
