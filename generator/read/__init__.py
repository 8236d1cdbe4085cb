"""From a project's files to frozen data, or to a list of problems."""
