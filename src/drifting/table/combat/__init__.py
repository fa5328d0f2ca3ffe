"""Rolls, turns and harm. `actions/` has one definition for each thing that a character can do."""
