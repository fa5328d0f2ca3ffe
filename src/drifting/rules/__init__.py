"""The book as small pure functions and types: no I/O, no clock and no random source."""
