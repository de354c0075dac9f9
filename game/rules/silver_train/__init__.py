"""The Silver Train: an ambush in the jungle, with sealed orders (docs/rules/silver-train.md)."""
