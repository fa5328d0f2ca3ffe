"""A voyage is a row of runs, its legs: a port, an episode, a port, and so on to the finale."""
