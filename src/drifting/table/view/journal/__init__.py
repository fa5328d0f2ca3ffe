"""The journal: the log is cut into evenings, and each is told as one seat may know it."""
