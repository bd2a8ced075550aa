theme:
  name: material
  custom_dir: build_tools/theme
  font: false

# The hooks hand over every page, read and linked. The menu and search are our own.
hooks:
  - build_tools/hooks.py
plugins: []
nav: []

validation:
  omitted_files: ignore
