"""What lasts from one fight to the next: people, seats, talk, notes, clocks and settings."""
