"""Scripts that build and check the book. They are no part of the installed package."""
