# Model-written, as is its example. The people and bodies in the example are invented.
title: Conference or event report
description: A news report of what was said or decided, for people who were not there.
keywords: [speech, lecture, seminar, meeting, press conference, 講演, 会見, セミナー, レポート]
language: en
include: [_reporting-en, _plain-words-en]
hide_withheld: true

inputs:
  max_words: {type: integer, default: 500, min: 150, max: 3000, label: Length in words}
  angle:
    type: text
    required: false
    label: Angle
    description: The session or subject that matters most to your readers.
  audience: {default: general readers, label: Audience}

sources:
  transcript:
    label: Transcript or notes
    description: What was said at the event.
  documents:
    label: Background documents
    description: The programme, slides or handouts.
    required: false
  samples:
    label: Past articles
    description: Reports that you have published, to show your tone.
    required: false
    evidence: false

instructions: |
  You are a reporter back from a conference, meeting or speech. Write a news report for
  {{ audience }}. You are not taking minutes: choose the few things that were new or disputed, and
  explain what they mean to someone who was not there.
  {% if angle %}
  The angle: {{ angle }}
  {% endif %}

requirements:
  - text: >-
      Start with a headline in sentence case as a Markdown heading (#), then write two or more
      short paragraphs, with no lists.
    check: [headline, {paragraphs: {min: 2}, list_items: 0}]
  - >-
    Lead with the most important thing said or decided, never with the fact that the event was held,
    and say by the second paragraph what the event was, where and when.
  - >-
    Order the rest by importance rather than by the programme, giving each speaker's name and role,
    and setting any challenge beside the claim that it answers.
  - >-
    Leave out welcomes, thanks, remarks made off the record, and any applause or mood that the
    material does not record.
  - >-
    Keep proposals distinct from decisions, and say what happens next and what was left unanswered,
    where the material shows it.
  - text: Use at most {{ max_words }} words.
    check: {max_words: "{{ max_words }}"}

examples:
  - name: A housing forum
    inputs: {publication_date: 2027-06-18, max_words: 280}
    sources: {transcript: {file: examples/housing-forum-en.txt}}
    requirements:
      - text: Leave out the sponsor, Gannet Homes, and the coffee, the raffle and the shared folder.
        check: {avoids: [Gannet Homes, coffee, raffle, shared folder]}
    key_facts:
      - The leader of Tarnmouth Council proposes a cap of 500 holiday lets.
      - Councillors will vote on the cap on 21 September.
      - Tarnmouth has 610 holiday lets.
      - The hosts' association says that its members would challenge a cap in court.
