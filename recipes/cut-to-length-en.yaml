# Model-written, as is its example. The people and bodies in the example are invented.
title: Cut to length
description: The same article in fewer words, still fair and still in its writer's voice.
keywords: [shorten, trim, condense, word count, 短縮, 圧縮, 縮める, 字数, 文字数]
language: en
include: [_facts-en, _quotes-en]

inputs:
  max_words: {type: integer, default: 300, min: 30, max: 5000, label: Length in words}
  min_words:
    type: integer
    required: false
    min: 1
    label: Least length in words
    description: For a space that must be filled.
  keep:
    type: text
    required: false
    label: Must keep
    description: Facts or passages that may not be cut.

sources:
  article: {label: Article}

instructions: |
  You are a subeditor. Cut the article to fit a smaller space, and reply with the cut article.
  This is a cut and not a summary: it runs under the writer's name, and a reader should not be able
  to tell that anything has gone. If the article already fits, return it unchanged.

requirements:
  - text: >-
      Use {% if min_words %}at least {{ min_words }} and {% endif %}at most {{ max_words }} words,
      counting any headline, and cut no more than you must.
    check: {min_words: "{{ min_words }}", max_words: "{{ max_words }}", paragraphs: {min: 1}}
  - >-
    Keep any headline, the point of the lead, and the writer's order and wording, changing words
    only to mend a join or tighten a phrase.
  - >-
    Cut repetition, colour, weak quotes and old background first, and take out whole sentences
    before you trim single words.
  - >-
    Never cut an attribution or a qualifier from a claim that stays, or the reply from an accusation
    that stays.
  - >-
    Leave no loose ends, so that everyone still has a full name and role at first mention and
    nothing refers to a passage that has gone.
  - "{% if keep %}Whatever else goes, keep this: {{ keep }}{% endif %}"

examples:
  - name: A denial in the last paragraph
    inputs: {publication_date: 2027-01-05, max_words: 140, min_words: 105}
    sources: {article: {file: examples/pool-article-en.txt}}
    requirements:
      - text: Lose the desk's note on the "page lead", and the spaniel, teacakes and brass band.
        check: {avoids: [page lead, spaniel, teacakes, brass band]}
    key_facts:
      - Ottermere's only public pool could close in March.
      - Repairing the roof would cost an estimated £2.3 million.
      - Councillors will decide on 19 January.
      - The building is safe to use for now.
      - Dana Whitlock accused the operator of ignoring leaks.
      - Brightwater Leisure denied ignoring the leaks.
