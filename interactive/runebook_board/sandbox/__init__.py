"""Setting a position up on the table. None of this is imported until a reader asks for it."""
