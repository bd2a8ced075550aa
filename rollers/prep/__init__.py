"""A GM's own Markdown, once the page has parsed it: made safe, marked for rolling, and cut up."""
