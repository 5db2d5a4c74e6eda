# A recipe: expert instructions that the engine joins with your sources into one prompt.
#
#   recipe validate RECIPE_ID.yaml             find mistakes
#   recipe compose RECIPE_ID.yaml notes.txt    see the prompt
#   recipe run RECIPE_ID.yaml notes.txt        get a draft
#   recipe test RECIPE_ID.yaml                 see which requirements its examples meet
#
# For completion in your editor, run `recipe schema > recipe.schema.json` in this folder and
# remove the first "# " from the next line.
# # yaml-language-server: $schema=recipe.schema.json

title: A short summary
description: Sums up any document for a reader in a hurry.
language: en

# What the user can set for each run, as in: -i max_words=60
# Types: string, text, integer, number, boolean, date, choice, list.
inputs:
  max_words: {type: integer, default: 80, label: Length in words}
  reader: {type: string, required: false, label: Who will read it}

# Named slots for the user's files. The engine places them in the prompt for you.
sources:
  document: {label: Document, required: false}

# The job. {{ name }} prints an input, and {% if name %} tests for one.
instructions: |
  Write a short summary of the document. If there is none, say so in one sentence.
  {% if reader %}
  The reader is {{ reader }}.
  {% endif %}

# One sentence each. Add a check where a machine can tell whether it was met.
requirements:
  - Put the most important fact first.
  - text: Use at most {{ max_words }} words.
    check: {max_words: "{{ max_words }}"}
  - text: Give only figures that are in the document.
    check: numbers

# Cases to try the recipe on. A source is {text: …}, or {file: a/path/from/this/folder}.
examples:
  - sources:
      document:
        text: The Elm Row library will open on Sundays from 7 March, from 10 am to 4 pm.
    requirements:
      - {text: Say when Sunday opening starts., check: {mentions_any: [7 March, March 7]}}
