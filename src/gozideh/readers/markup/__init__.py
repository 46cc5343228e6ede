"""What the readers of marked-up text share: elements, tables and notation, as parts."""
