"""How much input one call takes. Each limit is stated in docs/reference.md."""

TEXT_BYTES = 50_000_000
"""UTF-8 bytes of text in one call."""

SENTENCES = 1_000_000
"""Sentences in one call. Blocks, and lines that have text, have the same limit."""

UNPACKED_BYTES = 200_000_000
"""The unpacked size of one DOCX or XLSX archive."""

NESTING = 200
"""Levels of nesting in JSON and XML."""

PAIRWISE_SENTENCES = 40_000
"""Sentences for a method that compares every pair."""

ROUGE_L_WORDS = 20_000
"""The most words in a text that ROUGE-L compares, since its cost is quadratic."""
