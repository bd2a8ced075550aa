"""What only the site uses: turns, screens, forms and the messages between them."""
