"""How a version comes to exist."""
