"""Lessons: their Markdown, their citations, and the import of saved pages."""
