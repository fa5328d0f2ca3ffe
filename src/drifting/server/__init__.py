"""HTTP and WebSocket over the table's engine and the store."""
