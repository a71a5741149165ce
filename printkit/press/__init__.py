"""Papers and PDF files."""
