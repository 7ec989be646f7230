site_name: Runebook
site_description: Learn Riftbound on live boards, and look up any rule.
copyright: >-
  Runebook is an unofficial fan project. Riot Games owns Riftbound and has no part in this site.
  Its plain words are an unofficial, model-written explanation; the official text decides.

theme:
  name: material
  custom_dir: docs/overrides
  font: false
  logo: rune.svg
  favicon: rune.svg
  features:
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.path
    - navigation.prune
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

extra:
  generator: false

# The plugin supplies every page, file and navigation entry.
plugins:
  - runebook
validation:
  nav:
    omitted_files: ignore
