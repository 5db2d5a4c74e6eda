# Model-written, as is its example. The people and bodies in the example are invented.
title: Social posts
description: Posts that tell an article's news and stay true when they are shared alone.
keywords: [social media, tweet, promote, SNS, 投稿, ツイート, ポスト]
language: en
include: [_facts-en, _quotes-en, _no-bait-en]
hide_withheld: true

inputs:
  count: {type: integer, default: 3, min: 1, max: 10, label: Number of posts}
  max_chars:
    type: integer
    default: 280
    min: 80
    max: 3000
    label: Length of each in characters
  link: {required: false, label: Link to the article}
  hashtags: {type: list, required: false, label: Hashtags}
  angle:
    type: text
    required: false
    label: Angle
    description: What the posts should stress.
  audience: {default: general readers, label: Audience}

sources:
  article: {label: Article}
  samples:
    label: Past posts
    description: Posts that you have published, to show your tone.
    required: false
    evidence: false

instructions: |
  You run a newsroom's social accounts. Write posts about the article for {{ audience }}.
  Sound like a well-informed person telling a neighbour, and match your tone to the gravity of the
  story. Each post speaks for the newsroom, takes no side, and will be shared without the article.
  {% if angle %}
  The angle: {{ angle }}
  {% endif %}

requirements:
  - text: >-
      Give a numbered list of exactly {{ count }} {{ "post" if count == 1 else "posts" }}, each in
      plain text on one line, with no labels, notes or other text.
    check: {list_items: "{{ count }}", paragraphs: 0}
  - text: Keep each post to at most {{ max_chars }} characters, counting spaces and any link.
    check:
      # No line is longer than the limit, not counting its number in the list.
      pattern: '(?m)\A(?![\s\S]*^(?!(\d+[.)] )?.{0,{{ max_chars }}} *$))\s*\S'
  - >-
    Make each post complete in itself and open it on a different point, such as the news, its effect
    on people or what readers can do.
  - >-
    Keep the article's attribution and doubts, and post an accusation only with the reply to it in
    the same post.
  - Use the article's dates rather than "today" or "tomorrow", as a post may be read days later.
  - text: >-
      {% if hashtags %}Use no emoji, and put these hashtags after the text of each post:
      {{ hashtags }}.{% else %}Use no emoji and no hashtags.{% endif %}
    check:
      # The two ranges hold the emoji.
      pattern: '(?s)\A(?!.*[☀-➿🌀-🫿]){% if not hashtags %}(?!.*\s#[A-Za-z]){% endif %}\s*\S'
      mentions_any: "{{ hashtags }}"
  - text: "{% if link %}End each post with this link: {{ link }}{% endif %}"
    check: {mentions_any: "{{ link }}"}

examples:
  - name: A web page with a correction at its foot
    inputs: {publication_date: 2027-08-03, link: "https://courier.example/fines"}
    sources: {article: {file: examples/fines-article-en.txt}}
    requirements:
      - text: Leave out 15 October (or October 15), which was an error, and the sofa sale.
        check: {avoids: [15 October, October 15, sofa]}
    key_facts:
      - Tarnmouth Council will refund bus lane fines.
      - A warning sign was hidden by a tree.
      - Drivers must claim their refund by 29 October.
