"""From an author's files to pages in their order: which files, their text, chapters and outline."""
