"""One module for each group of addresses. docs/http.md describes them."""
