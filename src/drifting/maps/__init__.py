"""Deck plans, walls, sight, paths and pictures. Every length is in metres, with y growing downwards."""
