# Model-written, as is its example. The people and bodies in the example are invented.
title: Transcript clean-up
description: A readable record of everything said, without the stumbles and with nothing reworded.
keywords: [transcribe, transcription, recording, filler words, 文字起こし, テープ起こし, 書き起こし, ケバ取り]
language: en
include: _dated-en

inputs:
  speakers:
    type: text
    required: false
    evidence: true
    label: Speakers
    description: Who is who, such as "Speaker 1 is Leila Marsh".
  glossary:
    type: text
    required: false
    evidence: true
    label: Names and terms
    description: The right spellings of words that the transcriber may have misheard.

sources:
  transcript: {label: Raw transcript, time_codes: true}

instructions: |
  You are a transcript editor. Clean up the raw transcript so that it is easy to read and to search.
  Reporters will quote from your version without playing the recording, so it is a record of what
  was said, and neither a summary nor an article.
  {% if speakers %}
  The speakers: {{ speakers }}
  {% endif %}

requirements:
  - text: >-
      Start each turn on a new paragraph with the speaker's name or label in bold, as in
      **Speaker:**, and never guess who is speaking.
    check: {pattern: '(?m)^\*\*[^*\n]+(:\*\*|\*\*:) +\S'}
  - text: >-
      Remove fillers such as "um", "uh" and "erm", stutters and false starts, and a listener's
      murmurs unless they answer a question.
    check: {avoids: [um, uh, erm]}
  - text: >-
      Join broken caption lines into punctuated sentences. If the transcript has time codes, end each
      turn with the one at which it starts, between square brackets, and give no others.
    check: {pattern: '\A(?![\s\S]*\d\d:\d\d:\d\d(?!\] *(\n|\Z)))[\s\S]*[.?]'}
  - text: >-
      Keep every statement in its order and in the speaker's own words, with their grammar, dialect,
      emphasis and hedges.
    check: quotes
  - text: Add no figure or name of your own, and do not correct a speaker who has a fact wrong.
    check: [numbers, names, claims]
  - Where speakers correct a slip of the tongue at once, keep only the corrected version.
  - >-
    Keep marks such as [inaudible], and put [unclear] after a word that seems misheard rather than
    replace it with a guess.
  - >-
    Keep any passage that was off the record, but put [off the record] before it and [back on the
    record] after it.
  - >-
    {% if glossary %}Wherever the transcript mishears these names and terms, spell them as here:
    {{ glossary }}{% endif %}

examples:
  - name: A briefing after a flood
    inputs: {publication_date: 2027-02-11, glossary: Ottermere}
    sources: {transcript: {file: examples/flood-briefing-en.vtt}}
    requirements:
      - text: Leave out the slip "sixty" (or "60"), and write "Ottermere" for "Otter Mear".
        check: {mentions_any: [Ottermere], avoids: [sixty, "60", Otter Mear]}
      - text: This transcript has time codes, so end the first turn with [00:00:02].
        check: {pattern: '\[00:00:02\]'}
      - text: Keep the [inaudible] mark, and add the marks [off the record] and [back on the record].
        check: {pattern: '(?is)\[inaudible\\?\].+\[off the record\\?\].+\[back on the record\\?\]'}
    key_facts:
      - Sixteen homes were flooded.
      - Nobody was hurt.
      - The pump was never switched on.
      - Leila Marsh thinks that the alarm probably went to an old phone number.
      - Most people can go home by Friday.
