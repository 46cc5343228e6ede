"""How good a summary is: the measures, the corpora that they need, and comparisons of systems.

From the bottom up: `tokens`, `lcs` and `rouge` score one text; `scorer` applies the fixed
convention to a task; `evaluator` gives every metric for a task; `comparison` runs a corpus.
"""
