site_name: gamenight
site_dir: build/site
strict: true
use_directory_urls: false
hooks: [docs/hooks.py]
exclude_docs: |
  hooks.py
  __pycache__/
watch: [README.md, CHANGELOG.md, CONTRIBUTING.md, src]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false  # it would come from another host
  icon:
    logo: material/dice-5
  features: [content.code.copy, navigation.tabs, navigation.footer, search.highlight]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default, primary: teal}
    - {media: "(prefers-color-scheme: dark)", scheme: slate, primary: teal}

markdown_extensions:
  - pymdownx.superfences
  - pymdownx.highlight
  - toc: {permalink: true}

plugins:
  - search:
      # Also at dots and brackets, so that a member's name finds it in code.
      separator: '[\s\-.,:()]+'
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            docstring_section_style: list
            heading_level: 3
            inherited_members: true
            merge_init_into_class: true
            show_attribute_values: false
            show_bases: false
            show_labels: false
            show_root_heading: true
            show_root_full_path: false
            show_source: false

nav:
  - Home:
      - gamenight: README.md
      - CHANGELOG.md
  - Players:
      - docs/players/browser.md
      - docs/players/friends.md
      - docs/players/review.md
      - docs/players/bots.md
      - docs/players/terminal.md
      - docs/players/fishy.md
      - docs/players/nemo.md
      - Nemesis:
          - The table: docs/players/nemesis-table.md
          - The rules: docs/players/nemesis.md
          - The crew: docs/players/nemesis-crew.md
          - The Carnomorphs: docs/players/nemesis-carnomorphs.md
          - The Void Seeders: docs/players/nemesis-void-seeders.md
          - The modules: docs/players/nemesis-modules.md
          - Rooms and cards: docs/players/nemesis-reference.md
          - Rulings: docs/players/nemesis-rulings.md
  - Hosts:
      - docs/hosts/hosting.md
  - Designers:
      - docs/designers/house-rules.md
      - docs/designers/simulation.md
      - docs/designers/nemesis-cards.md
      - docs/designers/nemesis-packs.md
      - docs/designers/new-game.md
      - docs/designers/kit-api.md
  - Researchers:
      - docs/researchers/python.md
      - docs/researchers/api.md
      - docs/researchers/own-bot.md
      - docs/researchers/ai.md
      - docs/researchers/ppo.md
      - docs/researchers/talk.md
      - docs/researchers/http-api.md
      - Formats:
          - docs/researchers/fishy-formats.md
          - docs/researchers/nemo-formats.md
          - docs/researchers/nemesis-formats.md
      - Methods and figures:
          - docs/researchers/bot-methods.md
          - docs/researchers/strength.md
          - docs/researchers/review-method.md
          - docs/researchers/performance.md
  - Contributors:
      - CONTRIBUTING.md
      - docs/contributors/architecture.md
      - docs/contributors/nemesis-code.md
