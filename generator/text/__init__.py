"""The words that readers see: languages, messages and their Markdown."""
