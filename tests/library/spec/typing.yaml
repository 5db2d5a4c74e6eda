# Slips of the keyboard, and YAML's traps. The cases are model-written.

- name: a tab as indent
  recipe: "instructions: Write.\nrequirements:\n\t- Be brief."
  problems: [{line: 3, message: tab, cure: half-width spaces}]

- name: full-width spaces as the indent of a block
  recipe: "instructions: |\n　記事を書く。\n　見出しを付ける。"
  problems:
    - {line: 2, message: full-width space, cure: half-width spaces}
    - {line: 3, message: full-width space, cure: half-width spaces}

- name: no-break spaces from a web page
  recipe: "instructions: Write.\nmodel:\n\u00a0\u00a0name: small"
  problems: [{line: 3, message: no-break space, cure: half-width spaces}]

- name: inside a block, tabs and punctuation are text
  recipe: "instructions: |\n  Columns:\n  \tname\tage\n  ・見出し #1\n  title:Foo\n"
  instructions: "Columns:\n\tname\tage\n・見出し #1\ntitle:Foo"

- name: unseen spaces at the end of a line are dropped
  recipe: "inputs:　\n  n: integer　\n　\ninstructions: |　\n  {{ n + 1 }}\n"
  inputs: {n: 1}
  instructions: "2"

- name: full-width colons, and a colon with no space
  recipe: |
    title：短信
    language:ja
    inputs:
      字数：{type: integer}
    instructions:　{{ 字数 }}
  problems:
    - {line: 1, message: full-width colon, cure: half-width}
    - {line: 2, message: No space, cure: space after}
    - {line: 4, message: full-width colon, cure: half-width}
    - {line: 5, message: full-width colon or space, cure: half-width}
    - {line: 5, message: as a mapping, cure: quotes}

- name: bullets that are not YAML's
  recipe: |
    instructions: 書く。
    requirements:
      ・見出しを付ける。
      -　敬語を使わない。
      -Be brief.
      • Be fair.
  problems:
    - {line: 3, message: "'- '", cure: half-width}
    - {line: 4, message: full-width space, cure: half-width}
    - {line: 5, message: "'- '", cure: space}
    - {line: 6, message: "'- '", cure: half-width}

- name: text over several lines may hold anything that looks like a slip
  recipe: |
    instructions:
      記事を書く。
      ・見出し
      URL：末尾
    requirements: [Be brief.]
  instructions: 記事を書く。 ・見出し URL：末尾

- name: a slip between braces
  recipe: |
    instructions: Write.
    inputs:
      a: {type：integer}
      b: {type:integer}
      c: {label: Length, in words}
  problems:
    - {line: 3, message: type：integer, cure: half-width}
    - {line: 4, message: "type:integer", cure: space}
    - {line: 5, message: in words, cure: comma}

- name: a Japanese comma between braces
  recipe: "instructions: 書く。\ninputs:\n  n: {type: integer、default: 400}"
  problems: [{line: 3, message: not valid YAML, cure: half-width commas}]

- name: several phrases that YAML reads as one
  recipe: |
    instructions: 書く。
    inputs:
      tone: {type: choice, choices: [硬め、柔らかめ]}
    requirements:
      - {text: 敬語を避ける。, check: {avoids: [弊社、当社]}}
      - text: Avoid jargon.
        check:
          avoids: synergy, leverage
  problems:
    - {line: 3, message: as one item, cure: half-width commas}
    - {line: 5, message: as one item, cure: half-width commas}
    - {line: 8, message: as one item, cure: "[a, b]"}

- name: one number that YAML reads as two
  recipe: |
    instructions: Write.
    requirements:
      - {text: Give the cost., check: {mentions_any: [£1,200]}}
  problems: [{line: 3, message: splits this number, cure: quotes}]

- name: a hashtag would cut a sentence short
  recipe: |
    instructions: Write a post for the #news channel.
    requirements:
      - 末尾に #速報 を付ける。
  problems:
    - {line: 1, message: drops the rest, cure: quotes}
    - {line: 3, message: drops the rest, cure: quotes}

- name: comments, and quoted hashtags and commas
  recipe: |
    instructions: Write a post. # The desk asked for this.
    requirements:
      - "End with #news."
      - {text: Give the cost., check: {mentions_any: ["£1,200"], avoids: "Well, then"}}
  instructions: Write a post.
  requirements: ["End with #news.", Give the cost.]
  checks: [{mentions_any: ["£1,200"]}, {avoids: ["Well, then"]}]

- name: a requirement with a colon
  recipe: "instructions: Write.\nrequirements:\n  - Tone: neutral"
  problems: [{line: 3, message: Tone, cure: quotes}]

- name: a title with a colon
  recipe: "instructions: Write.\ntitle: Brief: the short form"
  problems: [{line: 2, message: not valid YAML, cure: quotes}]

- name: a template without quotes
  recipe: |
    instructions: Write.
    inputs: {n: integer}
    requirements:
      - text: Be brief.
        check:
          max_words: {{ n }}
      - {text: Be briefer., check: {max_words: {{ n }}}}
  problems:
    - {line: 6, message: as a mapping, cure: quotes}
    - {line: 7, message: as a mapping, cure: quotes}

- name: a sentence that starts with a template hides no other mistake
  recipe: "instructions: 書く。\ninputs: {n: integer}\nrequirements:\n  - {{ n }}字以内にする。\ntitel: 短信"
  problems:
    - {line: 4, message: as a mapping, cure: quotes}
    - {line: 5, message: titel, cure: "'title'"}

- name: a sentence that starts with a quote
  recipe: "instructions: Write.\nrequirements:\n  - \"Said\" is the only verb for speech."
  problems: [{line: 3, message: not valid YAML, cure: starts with a sign}]

- name: a quote that is never closed
  recipe: "title: \"Brief\ninstructions: Write.\n"
  problems: [{line: 1, message: not valid YAML, cure: Close every quote}]

- name: a backslash in double quotes
  recipe: |
    instructions: Write.
    requirements:
      - {text: Give a figure., check: {pattern: "\d+"}}
  problems: [{line: 3, message: escape, cure: single quotes}]

- name: a second document
  recipe: "---\ninstructions: Write.\n---\ntitle: Brief"
  problems: [{line: 4, message: second document, cure: "---"}]

- name: a YAML tag runs nothing
  recipe: "instructions: Write.\ntitle: !!python/name:os.getcwd x"
  problems: [{line: 2, message: no YAML tags, cure: Remove}]

- name: anchors repeat a value
  recipe: "title: &job Write a brief.\ninstructions: *job"
  instructions: Write a brief.

- name: a tab that stands for four spaces is one mistake
  recipe: "instructions: Write.\ninputs:\n  angle:\n\ttype: text\n    required: false"
  problems: [{line: 4, message: tab, cure: half-width spaces}]

- name: copied from a chat or a web page
  recipe: "```yaml\ninstructions:\u00a0Write.\nrequirements:\n  * Be brief.\n  - **Never** guess.\n```"
  problems:
    - {line: 1, message: code fence, cure: Delete}
    - {line: 2, message: no-break space, cure: ordinary space}
    - {line: 4, message: "'- '", cure: half-width}
    - {line: 5, message: starts with a sign, cure: quotes}
    - {line: 6, message: code fence, cure: Delete}

- name: full-width signs
  recipe: "＃ 社会部用\ninstructions: ｜\n  記事を書く。\n  ＃見出し"
  problems:
    - {line: 1, message: ＃, cure: half-width}
    - {line: 2, message: ｜, cure: half-width}

- name: curly quotes around a phrase
  recipe: "instructions: Write.\nrequirements:\n  - {text: Be plain., check: {avoids: [“unveils”]}}"
  problems: [{line: 3, message: curly quotes, cure: straight quotes}]

- name: a block that is not indented
  recipe: "instructions: |\nWrite a brief.\nBe fair."
  problems: [{line: 2, message: not valid YAML, cure: Indent every line}]

- name: a check below a bare sentence
  recipe: "instructions: Write.\nrequirements:\n  - Quote exactly.\n    check: quotes"
  problems: [{line: 4, message: not valid YAML, cure: "- text:"}]
