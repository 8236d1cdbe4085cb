"""A translator's commands. None of them changes a text that a translator typed."""
