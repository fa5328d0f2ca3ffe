"""Maps at the table.

`geometry`, `fog`, `known_ground` and `walk_planning` load NumPy and Shapely, so import those late.
"""
