"""Builds the site, which is the solo game as files for any web host. docs/site.md describes them."""
