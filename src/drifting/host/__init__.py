"""Live tables: take a command, store it, tell the seats, and send what is due.

It is given its storage and its screens, so the server, the terminal, the bots and a browser can all run it.
"""
