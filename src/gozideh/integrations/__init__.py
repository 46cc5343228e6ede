"""Gozideh in other frameworks: one thin module each, behind an extra of the same name."""
