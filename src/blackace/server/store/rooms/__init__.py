"""What is stored of rooms."""
