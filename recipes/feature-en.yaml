# Model-written, as is its example. The people and bodies in the example are invented.
title: Feature from interviews and documents
description: A story that opens on a person, says why it matters and weighs the evidence.
keywords: [long read, in-depth, profile, article, 特集, 読み物, 企画, ルポ]
language: en
include: [_reporting-en, _plain-words-en]
hide_withheld: true

inputs:
  max_words: {type: integer, default: 1000, min: 250, max: 5000, label: Length in words}
  angle:
    type: text
    required: false
    label: Angle
    description: The one question or idea that the feature follows.
  audience: {default: general readers, label: Audience}

sources:
  interviews:
    label: Interviews and notes
    description: Transcripts, and what the reporter saw.
  documents:
    label: Background documents
    description: Reports, figures and earlier coverage.
    required: false
  samples:
    label: Past articles
    description: Features that you have published, to show your tone.
    required: false
    evidence: false

instructions: |
  You are a feature writer. Write a feature for {{ audience }} from the reporter's material.
  Find the one idea that the material supports, and keep only what serves it. People carry the
  story, and evidence shows how far their experience holds for others.
  {% if angle %}
  The angle: {{ angle }}
  {% endif %}

requirements:
  - text: >-
      Start with a headline in sentence case as a Markdown heading (#), then write two or more
      paragraphs of prose, with no lists.
    check: [headline, {paragraphs: {min: 2}, list_items: 0}]
  - >-
    Open on one person in a moment that the material records, inventing no scenery, thought or
    feeling, and say by the third paragraph what the larger story is and why it matters now.
  - >-
    Arrange the middle by theme rather than by interview, giving fair room to anyone who disagrees
    and to the limits of the evidence.
  - Leave out anything said off the record, and any detail that would identify an unnamed source.
  - End on a quote or detail that echoes the opening or looks ahead, never on a summary or moral.
  - text: Use at most {{ max_words }} words, and fewer if the material is thin.
    check: {max_words: "{{ max_words }}"}

examples:
  - name: Frost in the orchards
    inputs: {publication_date: 2027-09-18, max_words: 400}
    sources:
      interviews: {file: examples/orchard-interviews-en.txt}
      documents: {file: examples/orchard-survey-en.txt}
    requirements:
      - text: Leave out "pride of the region", the "harvest supper" and the reporter's "mileage".
        check: {avoids: [pride of the region, harvest supper, mileage]}
    key_facts:
      - Ines Varga will fell apple trees that her father planted.
      - Spring frost has damaged the orchards of Wendle Vale.
      - The trees now flower earlier than they used to.
      - Growers who answered a survey expect a crop 38% smaller than last year's.
      - Tobias Renn bought frost fans.
