"""What callers do with stored images."""
