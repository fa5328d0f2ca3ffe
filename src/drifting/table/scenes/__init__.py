"""Scene files: replaying one, and writing a fight down as one."""
