"""What a shop's listing needs: the download, its pictures and its description."""
