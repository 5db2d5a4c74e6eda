# Model-written, as is its example. The people and bodies in the example are invented.
title: Court or police report
description: A fair account of a case, which keeps an allegation apart from a finding.
keywords: [crime, police, arrest, trial, verdict, sentence, 事件, 逮捕, 警察, 裁判, 判決]
language: en
include: _story-en
hide_withheld: true

sources:
  record:
    label: Court record or police statement
    description: The statement, the court's papers or your notes of the hearing.

instructions: |
  You are a court reporter. Write a news story on the case for general readers.
  A person is innocent until convicted, and a careless word can harm both them and the trial.

requirements:
  - >-
    Lead with the exact stage that the case has reached: arrested, charged, on trial, convicted,
    cleared or sentenced. Give the offence, the court or police force, and the next date.
  - >-
    Until a conviction, attribute each allegation to the police or the prosecution, and give the
    plea and the defence's account.
  - text: >-
      Identify no child, no victim of a sexual offence and nobody whom a court order protects. Leave
      out house numbers, earlier convictions and anything said while the jury was out.
    check: judged
  - text: Do not call anyone a "thug", "crook" or "monster".
    check: {avoids: [thug, crook, monster]}
  - Be brief and factual. Stop when the facts run out, with no comment or closing summary.

examples:
  - name: A charge denied and a charge dropped
    inputs: {publication_date: 2027-02-15, max_words: 130}
    sources: {record: {file: examples/carer-hearing-en.txt}}
    key_facts:
      - Care worker Denise Halloran is charged with fraud.
      - Prosecutors allege that she took £38,500 from a client.
      - Halloran pleaded not guilty to the charge.
      - Her defence says that the money was a gift.
      - She is due at Harnley Crown Court on 15 March.
