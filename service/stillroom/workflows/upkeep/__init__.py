"""What workers and operators do with no caller waiting."""
