"""The web edition: the rulebook as a static page, and as an article to paste into a blog."""
