"""A game in progress. `engine.decide` turns a command into events, and `state.apply` folds them in."""
