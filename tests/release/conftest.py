# An author's project, whose own tests run only from inside it.
collect_ignore = ["project"]
