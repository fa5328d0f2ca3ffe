"""A binder as files: Markdown, and zipped folders of it."""
