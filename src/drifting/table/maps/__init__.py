"""Maps at the table. `site`, `fog`, `ground` and `route` load NumPy and Shapely, so import those late."""
