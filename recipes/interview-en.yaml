# Model-written, as is its example. The people and bodies in the example are invented.
title: Interview as questions and answers
description: A transcript edited into a Q&A that keeps the speaker's voice and meaning.
keywords: [Q&A, questions, インタビュー, 対談, 一問一答]
language: en
include: [_facts-en, _quotes-en]
hide_withheld: true

inputs:
  max_words: {type: integer, default: 800, min: 150, max: 5000, label: Length in words}
  angle:
    type: text
    required: false
    label: Angle
    description: What the interview should be about, if it ranges widely.
  audience: {default: general readers, label: Audience}

sources:
  transcript: {label: Interview transcript}
  documents:
    label: Background documents
    description: A biography or other facts for the introduction.
    required: false
  samples:
    label: Past articles
    description: Interviews that you have published, to show your tone.
    required: false
    evidence: false

instructions: |
  You are a features editor. Edit the transcript into a question-and-answer interview for
  {{ audience }}. Readers take each answer as the speaker's own words, so your tool is selection:
  the speaker should recognise every line, and a stranger should want to read on.
  {% if angle %}
  The angle: {{ angle }}
  {% endif %}

requirements:
  - text: >-
      Start with a headline in sentence case as a Markdown heading (#), then an introductory
      paragraph, not in bold, that says who the speaker is and why they are worth hearing now.
    check: [headline, {pattern: '\A\s*.+\n\s*(?!\*\*|#)\S'}]
  - text: >-
      Set each question short, in bold on its own line and ending in a question mark,
      with the answer below it in plain text and without quotation marks.
    check: {pattern: '(?m)^\*\*.+\?\*\* *\n\s*\S'}
  - >-
    Put the most newsworthy exchange first and end on a strong answer, but never move an answer
    under a question that it did not answer.
  - text: >-
      Cut small talk, repetition, corrected slips and fillers such as "um" and "uh", but keep the
      speaker's wording and hedges, and put any word added to an answer in square brackets.
    check: [{avoids: [um, uh]}, quotes]
  - Leave out anything said off the record, with no hint that it was said.
  - text: 'End with this line: This interview has been edited for length and clarity.'
    check: {pattern: '(?i)edited for length and clarity\W*\Z'}
  - text: Use at most {{ max_words }} words.
    check: {max_words: "{{ max_words }}"}

examples:
  - name: A baker gives up nights
    inputs: {publication_date: 2027-03-13, max_words: 300}
    sources: {transcript: {file: examples/baker-interview-en.txt}}
    requirements:
      - text: Leave out "300", which was a slip of the tongue.
        check: {avoids: ["300"]}
      - text: Leave out the transcriber's notes, such as "phone rings", "crosstalk" and "Scribeline".
        check: {avoids: [phone rings, crosstalk, Scribeline]}
    key_facts:
      - Nadia Ferrow's bakery is stopping night shifts from 1 June.
      - Ferrow lost four bakers because of the night work.
      - There will be no bread before nine.
      - Prices might go up.
