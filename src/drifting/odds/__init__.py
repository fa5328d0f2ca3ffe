"""Exact chances, duels and the bulk simulator. Importing this package does not import NumPy."""
