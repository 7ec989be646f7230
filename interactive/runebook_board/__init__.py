"""Draws a board as HTML. The same code draws the first frame at build time and every later one in the browser."""
