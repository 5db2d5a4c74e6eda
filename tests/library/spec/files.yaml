# Includes and examples. The cases are model-written.

- name: included requirements come first, each file once
  recipe: |
    include: [_house, parts/legal.yaml]
    instructions: Write.
    requirements: [Be brief.]
  files:
    _house.yaml: "requirements: [{text: Quote exactly., check: quotes}]"
    parts/legal.yaml: "include: ../_house.yaml\nrequirements: [Name no minors.]"
  requirements: [Quote exactly., Name no minors., Be brief.]
  checks: [{quotes: true}]

- name: inputs are shared, and the recipe's own win
  recipe: |
    include: _house
    inputs: {words: {type: integer, default: 50}}
    instructions: Write for {{ paper }}.
  files:
    _house.yaml: |
      inputs:
        words: {type: integer, default: 300}
        paper: {default: the Courier}
      requirements: ["Use {{ words }} words."]
  instructions: Write for the Courier.
  requirements: [Use 50 words.]

- name: a whole recipe lends only its inputs and requirements
  recipe: "{include: brief, instructions: Write a post.}"
  files: {brief.yaml: "{title: Brief, instructions: Write a brief., requirements: [Be fair.]}"}
  instructions: Write a post.
  requirements: [Be fair.]
  keys: {title: null}

- name: a cycle of includes
  recipe: "include: _a\ninstructions: Write."
  files: {_a.yaml: "include: _b", _b.yaml: "requirements: [Be fair.]\ninclude: _a"}
  problems: [{file: _b.yaml, line: 2, message: _a.yaml → _b.yaml → _a.yaml, cure: Remove one}]

- name: mistakes are named in the file that has them
  recipe: |
    instructions: Write.
    include:
      - _house
      - _legal
  files: {_house.yaml: "requirements:\n  - Be fair.\n  - Write for {{ paper }}."}
  problems:
    - {file: _house.yaml, line: 3, message: paper, cure: Declare}
    - {line: 4, message: "'_legal' does not exist", cure: Create it}

- name: so are those that only show with values
  recipe: "include: _house\ninstructions: Write."
  files:
    _house.yaml: |
      inputs: {n: {type: integer, required: false}}
      requirements:
        - Use {{ n + 1 }} words.
  problems: [{file: _house.yaml, line: 3, message: left out, cure: "{% if NAME %}"}]

- name: files outside the recipe folders cannot be named
  recipe: |
    instructions: Write.
    include: ../other.yaml
    style: ../style.csv
    examples: [{sources: {source: {file: ../notes.txt}}}]
  problems:
    - {line: 2, message: outside, cure: Move it}
    - {line: 3, message: outside, cure: Move it}
    - {line: 4, message: outside, cure: Move it}

- name: an example with inputs, several sources and a Windows path
  recipe: |
    inputs: {price: {type: number, default: 1}}
    instructions: Write.
    examples:
      - name: Fares
        inputs: {price: 1.10}
        sources:
          source: [{file: 'examples\運賃.txt'}, {text: "{{ verbatim }}"}]
        requirements: ["Mention {{ price }}."]
  files: {examples/運賃.txt: 運賃は300円。}
  requirements: []

- name: mistakes in examples
  recipe: |
    sources: {release: }
    instructions: Write.
    examples:
      - sources:
          release:
            file: examples/ferry.txt
      - sources: {relaese: {text: A ferry sails.}}
      - sources: {release: examples/ferry.txt}
      - sources: {release: {}}
  problems:
    - {line: 6, message: "'examples/ferry.txt' does not exist", cure: correct the path}
    - {line: 7, message: "no source slot 'relaese'", cure: "'release'"}
    - {line: 8, message: ferry.txt, cure: "{file: PATH}"}
    - {line: 9, message: a file or a text, cure: one of the two}

- name: an example that could not run
  recipe: |
    inputs: {words: integer}
    sources: {release: {label: Press release}}
    instructions: Write.
    examples:
      - name: Empty
        inputs: {words: many}
  problems:
    - {line: 5, message: "'release' (Press release) is missing", cure: Give a file or text}
    - {line: 6, message: inputs do not fit, cure: whole number}
