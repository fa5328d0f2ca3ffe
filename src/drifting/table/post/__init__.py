"""Friends who are not all looking at once: whom the table waits for, deadlines, stand-ins and orders."""
