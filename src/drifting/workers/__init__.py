"""Threads and processes for work that would otherwise make other tables wait."""
