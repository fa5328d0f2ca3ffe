"""The event log and all that is kept beside it, on SQLite or PostgreSQL.

A query is a function whose first argument is a connection; `Database.reading` and `.writing` give one.
"""
