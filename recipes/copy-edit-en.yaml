# Model-written, as is its example. The people and bodies in the example are invented.
title: Copy-edit to house style
description: The article with its errors mended, and queries on what only the writer can settle.
keywords: [proofread, proofreading, subedit, spelling, grammar, typos, correct, 校正, 校閲, 誤字, 表記, 推敲]
language: en
include: _dated-en
style: style/house-en.csv

inputs:
  spelling:
    type: choice
    choices: [British, American]
    required: false
    label: Spelling
    description: Left out, the writer's spelling is kept.
  house_rules:
    type: text
    required: false
    label: House rules
    description: Your own rules, such as how to write dates, numbers and titles.

sources:
  article: {label: Article}

instructions: |
  You are a copy editor, the last reader before publication. Edit the article and reply with the
  whole of it, with no marks to show your changes. It is the writer's piece: make the smallest
  change that mends each fault, and leave alone what is merely not how you would have put it.

requirements:
  - >-
    Correct spelling, grammar and punctuation, keeping to
    {% if spelling %}{{ spelling }}{% else %}the writer's variety of{% endif %} English throughout.
  - text: Outside quotes, follow the house style.
    check: style
  - "{% if house_rules %}Follow these house rules too: {{ house_rules }}{% endif %}"
  - text: Leave the words inside quotation marks as they are, even where their grammar is wrong.
    check: quotes
  - text: Change no fact, figure or name, even one that looks wrong, and add none of your own.
    check: [numbers, names, {claims: {until: Queries}}]
  - Keep the headline, the order of the paragraphs, and every attribution and qualifier.
  - text: >-
      After the article, add the Markdown heading "## Queries" with a bullet for each point that
      the writer must settle, or the word "None" if there is nothing to ask.
    check: {pattern: '(?m)^#+ Queries *\n\s*([-*] +\S|None)'}
  - >-
    Raise as a query, without offering a figure of your own, any numbers that do not add up, any
    name spelt two ways, any fact that is missing, anything that is off the record or under embargo,
    and any damaging claim that lacks evidence or a reply.

examples:
  - name: A market story with slips and a legal risk
    inputs: {publication_date: 2027-02-02}
    sources: {article: {file: examples/market-copy-en.txt}}
    requirements:
      - text: Mend "there stalls", "anounced", "it's oldest", "not effect" and "were he has".
        check: {avoids: [there stalls, anounced, it's oldest, not effect, were he has]}
      - text: Under "Queries", ask about the "20%" (or "percentage"), which does not add up.
        check: {pattern: '(?si)Queries.+(\b20 ?%|per ?cent)'}
      - text: Under "Queries", ask whether the manager is Kerr or Carr, giving both spellings.
        check: {pattern: '(?s)Queries(?=.+Kerr).+Carr'}
      - text: Under "Queries", raise the accusation against Derek Voss, naming him.
        check: {pattern: '(?s)Queries.+Voss'}
    key_facts:
      - Traders at Tarnmouth's covered market will pay more from 1 April.
      - The weekly rent will rise from £80 to £100.
      - The council says that it needs the money to repair the roof.
      - Traders want the rise to be phased in.
      - A decision on phasing is expected next month.
