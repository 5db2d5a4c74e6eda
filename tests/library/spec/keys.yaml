# The keys of a recipe. The cases are model-written; ../cases.py says how to read one.

- name: only instructions is required
  recipe: "instructions: Write a headline."
  instructions: Write a headline.
  requirements: []
  keys:
    id: recipe
    sources:
      source: {label: null, description: null, required: false, evidence: true, time_codes: false}
    output: {format: markdown, schema: null}
    candidates: 1

- name: a whole recipe
  recipe: |
    title: News brief from a press release
    language: en
    inputs:            # string, text, integer, number, boolean, date, choice, list
      max_words: {type: integer, default: 150, label: Length in words}
      angle: {type: text, required: false}
    sources:           # named slots; left out, there is one optional slot for any number of files
      release: {label: Press release}
      samples: {label: Past articles, required: false, evidence: false}   # for tone
    instructions: |
      Write a news brief for general readers.
      {% if angle %}The angle: {{ angle }}{% endif %}
    requirements:
      - Open with what changes for the reader.
      - text: Use at most {{ max_words }} words.
        check: {max_words: "{{ max_words }}"}
      - text: Quote people word for word.
        check: quotes
    examples:
      - sources: {release: {file: examples/ferry.txt}}                    # or {text: …}
        requirements:
          - {text: Give the date of the first sailing., check: {mentions_any: [14 May, May 14]}}
  files: {examples/ferry.txt: The ferry first sails on 14 May.}
  inputs: {angle: fares}
  instructions: "Write a news brief for general readers.\nThe angle: fares"
  requirements:
    - Open with what changes for the reader.
    - Use at most 150 words.
    - Quote people word for word.
  checks: [{max_words: 150}, {quotes: true}]

- name: a recipe in Japanese, names included
  recipe: |
    title: 短信
    inputs:
      字数: {type: integer, default: ４００}
    sources:
      資料:
    instructions: |
      　{{ 字数 }}字の短信を書く。
      URL：末尾に置く。
    requirements:
      - NG：「弊社」
      - 見出しを付ける。
        例：バス運行へ
  instructions: "　400字の短信を書く。\nURL：末尾に置く。"
  requirements: [NG：「弊社」, 見出しを付ける。 例：バス運行へ]

- name: a recipe that takes no sources
  recipe: "{instructions: Write., sources: {}}"
  keys: {sources: {}}

- name: a key with nothing after it is left out
  recipe: |
    title:
    inputs:
    requirements:
    instructions: Write.
  keys: {title: null, inputs: {}, requirements: []}

- name: short forms of output and model
  recipe: "{instructions: Write., output: json, model: small}"
  keys:
    output: {format: json, schema: null}
    model: {name: small, temperature: null, max_output_tokens: null}

- name: a schema makes the output JSON, and has JSON's types
  recipe: |
    instructions: Write.
    output:
      schema:
        properties: {tags: {maxItems: 3, default: null}, code: {enum: [no, "1", 1]}}
        additionalProperties: false
  keys:
    output:
      format: json
      schema:
        properties: {tags: {maxItems: 3, default: null}, code: {enum: ["no", "1", 1]}}
        additionalProperties: false

- name: the remaining keys
  recipe: |
    format: 1
    description: For the front page.
    instructions: Write.
    style: style.csv
    candidates: 3
    model: {temperature: 0, max_output_tokens: 500}
  files: {style.csv: "wrong,right\ne-mail,email\n"}
  keys:
    style: style.csv
    candidates: 3
    model: {name: null, temperature: 0, max_output_tokens: 500}

- name: an empty file
  recipe: ""
  problems: [{line: 1, message: "'instructions' is missing", cure: Add}]

- name: a prompt with no keys
  recipe: Write a headline.
  problems: [{line: 1, message: does not fit a recipe, cure: "key: value"}]

- name: blank instructions
  recipe: "title: Brief\ninstructions: ' '"
  problems: [{line: 2, message: blank, cure: Write it}]

- name: a misspelt key is one mistake, not also a missing key
  recipe: "title: Brief\ninstruction: Write."
  problems: [{line: 2, message: "Unknown key 'instruction'", cure: "'instructions'"}]

- name: a misspelt key further in
  recipe: |
    instructions: Write.
    inputs:
      angle:
        Label: Angle
        requried: false
  problems:
    - {line: 4, message: Label, cure: "'label'"}
    - {line: 5, message: requried, cure: "'required'"}

- name: a duplicate key
  recipe: "instructions: Write.\ntitle: Brief\ninstructions: Edit."
  problems: [{line: 3, message: "Duplicate key 'instructions'", cure: line 1}]

- name: values of the wrong shape
  recipe: |
    format: markdown
    language: Japanese
    inputs: {max_words: 150}
    sources: [release, samples]
    instructions:
      - Write.
    requirements: Be brief.
    model: {temperature: 3}
  problems:
    - {line: 1, message: markdown, cure: "output:"}
    - {line: 2, message: Japanese, cure: en or ja}
    - {line: 3, message: "150", cure: default}
    - {line: 4, message: sources, cure: "release: {label"}
    - {line: 5, message: instructions, cure: "instructions: |"}
    - {line: 7, message: requirements, cure: "- item"}
    - {line: 8, message: temperature, cure: "2"}

- name: a later format
  recipe: "format: 2\ninstructions: Write."
  problems: [{line: 1, message: "format 1, not 2", cure: Upgrade}]

- name: a schema that is not valid
  recipe: |
    instructions: Write.
    output:
      schema:
        type: objcet
  problems: [{line: 4, message: objcet, cure: 2020-12}]

- name: a schema for Markdown
  recipe: "instructions: Write.\noutput: {format: markdown, schema: {type: object}}"
  problems: [{line: 2, message: for JSON output, cure: "format: json"}]

- name: several mistakes at once
  recipe: |
    titel: Brief
    inputs:
      angle: {required: false}
    	tone: {required: false}
    sources:
    　release: {label: Release}
    instructions: |
      Write a brief.
      The angle is {{ angel }}.
    include: recipe
    language: en
    language: ja
    examples:
      - sources: {release: {file: ferry.txt}}
        inputs: {ton: calm}
  problems:
    - {line: 1, message: titel, cure: "'title'"}
    - {line: 4, message: tab, cure: half-width spaces}
    - {line: 6, message: full-width space, cure: half-width spaces}
    - {line: 9, message: "'angel' is not declared", cure: "'angle'"}
    - {line: 10, message: cycle, cure: Remove}
    - {line: 12, message: Duplicate, cure: line 11}
    - {line: 14, message: "'ferry.txt' does not exist", cure: correct the path}
    - {line: 15, message: "no input 'ton'", cure: "'tone'"}

- name: a language code has one spelling
  recipe: "{instructions: 書く。, language: JA_JP}"
  keys: {language: ja-JP}
