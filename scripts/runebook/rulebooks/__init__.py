"""Rule numbers, official texts, editions and the lineage between them."""
