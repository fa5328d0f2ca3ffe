"""The language of story files: its format, its compiler, and the state that a compiled story acts on."""
