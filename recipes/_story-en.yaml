# Model-written.
description: The shape and length of an English news story.
include: _reporting-en

inputs:
  max_words: {type: integer, default: 250, min: 60, max: 2000, label: Length in words}

requirements:
  - text: >-
      Write a headline as a Markdown heading (#), then two or more short paragraphs with no lists or
      other headings, in at most {{ max_words }} words.
    check: [headline, {headings: 1, paragraphs: {min: 2}, list_items: 0, max_words: "{{ max_words }}"}]
