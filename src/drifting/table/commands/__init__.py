"""Everything that a seat can ask for. Each command is a model, with the code that carries it out."""
