# Model-written, as is its example. The people and bodies in the example are invented.
title: News brief from a press release
description: A short, neutral news item that leads with what changes for the reader.
language: en

inputs:
  max_words: {type: integer, default: 150, min: 30, max: 1000, label: Length in words}
  angle:
    type: text
    required: false
    label: Angle
    description: What matters most to your readers, if the release buries it.

sources:
  release: {label: Press release}
  samples:
    label: Past articles
    description: Briefs that you have published, to show your tone.
    required: false
    evidence: false

instructions: |
  You are a reporter on a news desk. Write a news brief for general readers from the press release.
  A press release is one party's account: report the news in it in your own plain words, most
  important first, so that the brief can be cut from the end.
  {% if angle %}
  The angle: {{ angle }}
  {% endif %}

requirements:
  - Start with a one-line headline, then write two to four short paragraphs.
  - Open with one sentence that says what changes for the reader, and when.
  - Attribute claims and forecasts to whoever makes them.
  - Leave out praise, slogans, the company profile and contact details.
  - text: Use only facts, figures and names from the press release. If it lacks a fact, do not guess.
    check: [numbers, names]
  - text: Use at most one quote, word for word, with the speaker's name and role.
    check: quotes
  - text: Use at most {{ max_words }} words.
    check: {max_words: "{{ max_words }}"}

examples:
  - name: A new ferry
    sources: {release: {file: examples/ferry.txt}}
    requirements:
      - {text: Give the date of the first sailing., check: {mentions_any: [14 May, May 14]}}
      - {text: Give the adult fare., check: {mentions_any: ["£4.20"]}}
