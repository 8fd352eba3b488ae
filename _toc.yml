format: jb-book
root: book/intro
parts:
  - caption: The study
    numbered: 1
    chapters:
      - glob: notebooks/[0-9][0-9]_*
  - caption: Results
    chapters:
      - file: book/explorer
  - caption: Use it
    chapters:
      - file: book/teaching
  - caption: Reference
    chapters:
      - file: book/glossary
      - file: book/api
      - file: book/data-sources
      - file: book/bibliography
      - file: book/contributing
