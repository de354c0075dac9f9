"""The after-action report: charts, turning points, who did most, and luck."""
