# Model-written, as is its example. The people and bodies in the example are invented.
title: Lead and summary
description: An opening sentence that tells the news, and the key points below it.
keywords: [summarise, summarize, abstract, standfirst, lede, intro, 要約, 要旨, リード, まとめ]
language: en
include: _reporting-en
hide_withheld: true

inputs:
  max_words: {type: integer, default: 120, min: 60, max: 500, label: Length in words}
  lead_words: {type: integer, default: 35, min: 15, max: 50, label: Length of the lead in words}
  count: {type: integer, default: 3, min: 2, max: 8, label: Number of key points}
  angle:
    type: text
    required: false
    label: Angle
    description: What the lead should stress.
  audience: {default: general readers, label: Audience}

sources:
  article: {label: Article}
  samples:
    label: Past articles
    description: Leads and summaries that you have published, to show your tone.
    required: false
    evidence: false

instructions: |
  You are a news editor. Write a lead and a summary of the article for {{ audience }}.
  Read to the end before you choose the news, as writers often bury it. Someone who reads only your
  lines should come away with the same understanding as someone who reads the whole.
  {% if angle %}
  The angle: {{ angle }}
  {% endif %}

requirements:
  - text: >-
      Begin with the lead, with no headline or label above it, as one sentence of at most
      {{ lead_words }} words on a line of its own.
    check: {pattern: '\A\s*(?!#)(\S+ +){3,{{ lead_words - 1 }}}\S*\.\S* *(\n|\Z)'}
  - >-
    Make the lead say who did what and with what consequence, in the active voice, and never open it
    with a date, a question, a quote or the fact that a meeting was held.
  - text: >-
      Below the lead give up to {{ count }} bullet points and nothing else, each a full sentence
      that adds a new fact, the most important first.
    check: {list_items: {min: 1, max: "{{ count }}"}, paragraphs: 1}
  - >-
    Keep every condition or doubt that limits the news, and the other side's answer wherever you
    report a dispute.
  - text: Use at most {{ max_words }} words in all.
    check: {max_words: "{{ max_words }}"}

examples:
  - name: A closure buried in a meeting report
    inputs: {publication_date: 2027-10-13}
    sources: {article: {file: examples/school-meeting-en.txt}}
    requirements:
      - text: Leave out the choir, the car park and the pumpkin.
        check: {avoids: [choir, car park, pumpkin]}
    key_facts:
      - The schools trust has voted to close Fellside Primary in July 2028.
      - The pupils would move to Harrowgill.
      - The closure still needs the county council's approval.
      - Families plan to appeal.
