"""Deciding which variants a version should have, and making them."""
