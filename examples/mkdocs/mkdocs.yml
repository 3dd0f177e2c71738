site_name: Replay Lab in MkDocs
# Instant navigation works only at this address.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - scheme: default
      toggle: { icon: material/brightness-7, name: Switch to dark mode }
    - scheme: slate
      toggle: { icon: material/brightness-4, name: Switch to light mode }
extra_javascript:
  - { path: replay-lab/replay-lab.js, type: module }
markdown_extensions:
  - pymdownx.superfences:
      custom_fences:
        - name: replay-lab
          class: language-replay-lab
          format: !!python/name:pymdownx.superfences.fence_code_format
