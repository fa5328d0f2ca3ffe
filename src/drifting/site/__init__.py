"""The engine of the site: the server's own routes, in a browser's worker, on IndexedDB."""
