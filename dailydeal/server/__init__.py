"""Running the site: the command line, the web server, chores and backups."""
