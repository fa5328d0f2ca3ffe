"""Uploaded pictures, decoded and written afresh."""
