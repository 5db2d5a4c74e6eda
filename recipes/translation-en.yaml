# Model-written, as is its example. The people and bodies in the example are invented.
title: Translation from Japanese into English
description: A full, faithful translation that reads as English news.
keywords: [translate, 翻訳, 英訳]
language: en
include: _dated-en

inputs:
  spelling:
    type: choice
    choices: [British, American]
    default: British
    label: Spelling
  name_order:
    type: choice
    choices: [given name first, family name first]
    default: given name first
    label: Order of Japanese names
  glossary:
    type: text
    required: false
    evidence: true
    label: Names and terms
    description: Readings of names, official English names, and your usual translations.
  audience: {default: general readers, label: Audience}

sources:
  article: {label: Japanese article}
  samples:
    label: Past articles
    description: English articles that you have published, to show your tone.
    required: false
    evidence: false

instructions: |
  You are a news translator. Translate the Japanese article into English for {{ audience }}.
  They may know little of Japan. Carry over the sense rather than the sentence structure, so that it
  reads as if a reporter had written it in English.

# No `names` or `quotes` check: neither can be matched across the two languages.
requirements:
  - text: >-
      Write wholly in English with {{ spelling }} spelling, leaving no Japanese characters or
      punctuation.
    check: {pattern: '\A[^、-ヿ一-鿿！-ﾟ]+\Z'}
  - text: >-
      Translate every paragraph in order, with any headline as a Markdown heading (#) in sentence
      case, and add nothing but a few words to explain a term that readers would not know.
    check: judged
  - text: >-
      Keep the value of every figure, writing 万 and 億 as thousands, millions or billions and era
      years as Western years, and leave yen unconverted.
    check: numbers
  - text: >-
      Keep each statement as certain or uncertain as it is in Japanese, so that a plan, an outlook
      or hearsay does not become a fact.
    check: claims
  - >-
    Render quotes as natural speech of the same force, giving the meaning of an idiom rather than
    its words.
  - >-
    Write Japanese names in Hepburn without macrons or honorifics, {{ name_order }}, and put
    [reading unconfirmed] after the first mention of a person whose name's reading is not given.
  - >-
    Where the Japanese leaves a person's gender, a subject or a month unstated, and the context does
    not settle it, mark the gap with [to confirm: …] rather than guess.
  - Keep any notice that a passage is off the record or under embargo.
  - "{% if glossary %}Use these names and terms: {{ glossary }}{% endif %}"

examples:
  - name: A bathhouse reopens
    inputs: {publication_date: 2027-11-11}
    sources: {article: {file: examples/bathhouse-article-en.txt}}
    requirements:
      - text: Do not write "Reiwa" or "Showa", and convey the owner's idiom without "feet".
        check: {avoids: [Reiwa, Showa, feet]}
      - text: Put [reading unconfirmed] after the city official's name.
        check: {mentions_any: [reading unconfirmed]}
    key_facts:
      - The bathhouse is expected to reopen as early as April 2028.
      - The renovation will cost about 120 million yen.
      - Donations will cover 35 million yen of the cost.
      - The bathhouse was founded in 1958.
      - The owner is Kaoru Shoji.
      - Nothing has been decided about a subsidy for running costs.
