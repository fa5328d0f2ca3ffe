"""What a table tells its group's channel: which notices are due, their text, and sending them by Apprise."""
