"""Turns rules and lessons into the pages and files of a static site."""
