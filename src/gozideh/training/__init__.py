"""Fitting models to tasks. A method's module has a `fit` that gives a model file's parameters."""
