"""What ships beside the pages: styles, scripts, icons and the offline list."""
