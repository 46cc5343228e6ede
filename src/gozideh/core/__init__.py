"""What every layer shares: documents, summaries, budgets, options, errors and limits."""
