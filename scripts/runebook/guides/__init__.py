"""What we write about the rules beyond their plain words: glossary, diagrams, penalties and the like."""
