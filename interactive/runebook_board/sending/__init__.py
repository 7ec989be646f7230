"""What a reader can send of a board: a link, a text, a board file or a puzzle."""
