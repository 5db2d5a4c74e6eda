# Model-written, as is its example. The people and bodies in the example are invented.
title: Newsletter
description: An email that rounds up your stories, with a subject line and preview text.
keywords: [email, digest, roundup, メルマガ, メールマガジン, ニュースレター]
language: en
include: [_facts-en, _quotes-en, _no-bait-en]
hide_withheld: true

inputs:
  max_words: {type: integer, default: 450, min: 120, max: 3000, label: Length in words}
  angle:
    type: text
    required: false
    label: Angle
    description: The story or theme to lead with.
  audience: {default: general readers, label: Audience}

sources:
  articles:
    label: Articles
    description: The stories for this edition, with their links if you have them.
  samples:
    label: Past newsletters
    description: Editions that you have published, to show your tone.
    required: false
    evidence: false

instructions: |
  You edit a newsroom's email newsletter. Write this edition from the articles, for {{ audience }}.
  Write as one person to another, warm but brisk. Subscribers skim it on a phone, and should be
  well informed even if they open no link.
  {% if angle %}
  The angle: {{ angle }}
  {% endif %}

requirements:
  - text: >-
      Begin with a line that starts "Subject:" and gives the top story in at most 60 characters,
      then a line that starts "Preview:" and adds something that the subject does not say.
    check: {pattern: '\A\W*Subject:\** +.{1,60} *\n\W*Preview:\** +\S'}
  - >-
    Greet readers in a sentence or two that lead into the top story, and sign off in one line, with
    no invented anecdote, weather or sender's name.
  - text: >-
      Give each story a Markdown heading (##) in sentence case and one short paragraph on what
      happened and what it means for the reader, followed by its link if the material has one.
    check: {pattern: '(?m)^## .+\n\s*[^#\s]'}
  - >-
    Order the stories by how much they affect readers, with any light item last, and use the
    articles' dates and deadlines rather than "today" or "next week".
  - >-
    Keep each article's attribution and doubts, follow any correction to it, and leave out anything
    that is unpublished or under embargo.
  - text: Use at most {{ max_words }} words.
    check: {max_words: "{{ max_words }}"}

examples:
  - name: A week's local news
    inputs: {publication_date: 2027-10-08, max_words: 250, audience: people who live in Ottermere}
    sources: {articles: {file: examples/week-stories-en.txt}}
    requirements:
      - text: Leave out 11 October (or October 11), which was an error, and "Share this".
        check: {avoids: [11 October, October 11, Share this]}
      - text: Give the link to each of the three published stories.
        check: {pattern: '(?s)\A(?=.*example/bins)(?=.*example/bridge).*example/marrow'}
    key_facts:
      - Household rubbish will be collected every two weeks from 1 November.
      - Larger households can apply for a second bin until 22 October.
      - Mill Bridge will close to traffic on 18 October.
      - The bridge will be closed for six weeks.
      - Edith Crane won the Ottermere Show with a marrow.
