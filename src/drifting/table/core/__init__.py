"""State, records, events, the draft, undo and secrecy. It knows nothing of the other folders."""
