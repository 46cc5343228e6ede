"""Fitting a method's model to tasks. Each module has a `fit` that gives a model file's parameters."""
