# Model-written, as is its example. The people and bodies in the example are invented.
title: News brief from a press release
description: A short, neutral news item that leads with what changes for the reader.
keywords: [press release, announcement, short news, article, 短信, リリース, 発表, ニュース, 記事]
language: en
include: [_reporting-en, _plain-words-en]
hide_withheld: true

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
  - text: >-
      Start with a headline in sentence case as a Markdown heading (#), then write two or more
      paragraphs of one or two sentences each, with no lists or other headings.
    check: [headline, {headings: 1, paragraphs: {min: 2}, list_items: 0}]
  - >-
    Open with one sentence that says what changes for the reader and when, including any price rise,
    cut or closure that the release plays down.
  - >-
    Quote at most one person, with their name and role, and only if their words add something that
    the facts do not.
  - text: Drop the "Press release" label, the company profile and the "Media contact" details.
    check:
      pattern: '(?i)\A(?!\W*press release)\s*\S'
      avoids: [media contact]
  - text: Use at most {{ max_words }} words.
    check: {max_words: "{{ max_words }}"}
  - Be brief and factual. Stop when the facts run out, with no comment or closing summary.

examples:
  - name: A new ferry
    inputs: {publication_date: 2027-04-02}
    sources: {release: {file: examples/ferry.txt}}
    requirements:
      - text: Leave out the boast that the trust has served the coast since 1908.
        check: {avoids: ["1908"]}
    key_facts:
      - An electric ferry will start sailing to Skerrow Island on 14 May.
      - The crossing will take 25 minutes.
      - The adult single fare will rise to £4.20.
