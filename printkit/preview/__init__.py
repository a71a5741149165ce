"""A local page that shows an issue and follows every save."""
