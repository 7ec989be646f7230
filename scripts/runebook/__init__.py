"""The `runebook` command and the site generator."""
