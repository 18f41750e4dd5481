"""One seat's view as a page: the table that every mode shows."""
