"""All that leaves the server, built up from what one seat may know and never by stripping a whole."""
