"""Text into blocks, sentences and tokens. No language's own facts are here: see `lang`."""
