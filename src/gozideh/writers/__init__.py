"""Results as text. Each format has a module, and in each the user's text stays text."""
