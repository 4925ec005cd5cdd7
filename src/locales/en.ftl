### English. To add a language, copy this file: see docs/languages.md.

# This language's name for itself.
language-name = English
