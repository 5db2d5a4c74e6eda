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
    sources: {article: {file: examples/market-copy-en.txt}}
    requirements:
      - text: Mend the wrong words in the sentences on the stalls, the oldest trader and the hours.
        check:
          pattern: '(?s)their stalls.+announced.+its oldest.+not affect'
      - text: Query the percentage rise, which does not match the rents.
        check: {pattern: '(?si)Queries.+(\b20 ?%|per ?cent)'}
      - text: Query the two spellings of the manager's surname, giving both.
        check: {pattern: '(?s)Queries(?=.+Kerr).+Carr'}
      - text: Query the accusation against Derek Voss, naming him.
        check: {pattern: '(?s)Queries.+Voss'}
