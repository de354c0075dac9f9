"""The Alamo, 6 March 1836."""
