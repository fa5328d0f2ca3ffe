"""The table's side of a story: what is shown, what is kept secret, and how players choose."""
