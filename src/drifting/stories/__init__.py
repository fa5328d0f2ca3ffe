"""The automatic Space Man, its bots, and the stories as data."""
