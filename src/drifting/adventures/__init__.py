"""Adventure files, and the seven on the shelf."""
