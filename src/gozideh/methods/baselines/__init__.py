"""The usual baselines."""
