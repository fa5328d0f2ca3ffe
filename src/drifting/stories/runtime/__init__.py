"""Playing a compiled story at a table. `space_man.py` is the way in."""
