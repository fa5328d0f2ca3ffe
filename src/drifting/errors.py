"""The error that every part of the program raises for input that a person can mend."""


class BadInput(ValueError):
    """Its message is a sentence that names what is wrong, and the fix."""
