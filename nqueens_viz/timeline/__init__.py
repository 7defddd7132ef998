"""Any step of a search without recording it."""
