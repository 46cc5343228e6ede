"""Array and sparse-matrix helpers that know nothing of text."""
