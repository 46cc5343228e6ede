"""How good a summary is: the measures, the corpora that they need, and comparisons of systems."""
