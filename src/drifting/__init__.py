"""An unofficial table for Michal E. Cross's roleplaying game Drifting Through Space."""
