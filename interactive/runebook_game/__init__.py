"""The rules core. It uses the standard library alone, so that it runs unchanged in the browser."""
