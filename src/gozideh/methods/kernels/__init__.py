"""What more than one method needs. No method imports another."""
