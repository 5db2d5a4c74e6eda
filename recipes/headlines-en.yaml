# Model-written, as is its example. The people and bodies in the example are invented.
title: Headline options
description: Several accurate headlines for one article, each with a different way in.
keywords: [title, heading, 見出し, タイトル]
language: en
include: [_facts-en, _quotes-en, _no-bait-en]
hide_withheld: true

inputs:
  count: {type: integer, default: 5, min: 2, max: 20, label: Number of headlines}
  max_chars:
    type: integer
    default: 70
    min: 25
    max: 150
    label: Length of each in characters
  angle:
    type: text
    required: false
    label: Angle
    description: What the headlines should stress.
  audience: {default: general readers, label: Audience}

sources:
  article: {label: Article}
  samples:
    label: Past headlines
    description: Headlines that you have published, to show your tone.
    required: false
    evidence: false

instructions: |
  You are a subeditor. Write headline options for the article, for {{ audience }}.
  Most people will see the headline alone, in a feed or a search result, and never open the story,
  so what they take from it must be both clear and true.
  {% if angle %}
  The angle: {{ angle }}
  {% endif %}

requirements:
  - text: >-
      Give exactly {{ count }} headlines in plain text as a numbered list, the best first, with no
      labels, notes or other text.
    check: {list_items: "{{ count }}", paragraphs: 0}
  - text: Keep each headline to at most {{ max_chars }} characters, spaces included.
    check:
      # No line is longer than the limit, not counting its number in the list.
      pattern: '(?m)\A(?![\s\S]*^(?!(\d+[.)] )?.{0,{{ max_chars }}} *$))\s*\S'
  - text: >-
      Write each headline as a statement in sentence case, with an active verb, and with no full
      stop or question mark at the end.
    # A full stop may end an abbreviation such as U.S.
    check: {pattern: '(?m)\A(?![\s\S]*(\?|(?<![A-Z])\.) *$)\s*\S'}
  - >-
    Claim no more than the article does, so that a proposal stays a proposal and an allegation is
    attributed.
  - >-
    Give each headline a different way in, such as the news, its effect on people or a telling
    figure, and put the words that a reader would search for near the start.
  - Use no jargon or unfamiliar abbreviation, and no wordplay on a story of harm or loss.

examples:
  - name: A unit that may close
    inputs: {publication_date: 2027-05-05}
    sources: {article: {file: examples/maternity-article-en.txt}}
    requirements:
      - text: Do not use "service transformation", "much-loved" or "MLU".
        check: {avoids: [service transformation, much-loved, MLU]}
    key_facts:
      - The Harrowgill maternity unit could close.
      - There is a shortage of midwives.
      - Women would have to travel 32 miles to give birth.
