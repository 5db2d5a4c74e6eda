# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: 見出し案
description: 記事から、主見出しと脇見出しの組を、切り口を変えて作ります。
keywords: [title, heading, 見出し, タイトル]
language: ja
include: _facts-ja
hide_withheld: true

inputs:
  count: {type: integer, default: 5, min: 1, max: 20, label: 案の数}
  max_chars:
    type: integer
    default: 15
    min: 8
    max: 60
    label: 見出し1本の字数
    description: 紙面なら10字前後、ウェブなら15〜30字が目安。
  angle:
    type: text
    required: false
    label: 切り口
    description: 見出しに取りたい点。
  audience: {type: string, default: 一般の読者, label: 読者}

sources:
  article: {label: 記事}
  samples:
    label: 過去の見出し
    description: 調子の見本にする掲載済みの見出し。
    required: false
    evidence: false

instructions: |
  あなたは報道機関の整理記者です。記事を読み、デスクが選べるように見出しの案を日本語で作ってください。
  {{ audience }}が見出しだけを読んでも、ニュースが正しく伝わることが第一です。
  {% if angle %}
  切り口：{{ angle }}
  {% endif %}

requirements:
  - text: 案は「1. 主見出し／脇見出し」の形で1行ずつ、薦める順に{{ count }}案を並べ、説明や字数は添えない。
    check: {list_items: "{{ count }}", paragraphs: 0, pattern: '(?m)^1\. .+／.+'}
  - text: 主見出しと脇見出しは、数字や空白も1字と数えて、それぞれ{{ max_chars }}字以内にする。
    check:
      pattern: '(?m)\A(?=[\s\S]*^\d+\. )(?![\s\S]*^\d+\. (?![^\n／]{2,{{ max_chars }}}／[^\n／]{2,{{ max_chars }}}[ \t]*$))'
  - 主見出しはそれだけで何が起きたか分かるようにし、脇見出しは同じ語を繰り返さずに、主体、時期、理由のいずれかを補う。
  - 案ごとに、事実そのもの、暮らしへの影響、数字、当事者の声など、前に出す要素を変える。
  - text: 決まっていないことは「へ」「案」「方針」、疑いは「か」「疑い」で示して本文より強く言い切らず、「」の発言は本文の言葉のままにする。
    check: quotes
  - text: 体言止めや助詞止めで簡潔にし、句点、感嘆符、「衝撃」「まさかの」「驚きの」のようなあおり文句は使わない。
    check: {pattern: '\A[^。！!]+\Z', avoids: [衝撃, まさかの, 驚きの]}

examples:
  - name: まだ決まっていない有料化
    inputs: {publication_date: 2027-06-09}
    sources: {article: {file: examples/rubbish-ja.txt}}
    requirements:
      - text: 市の言い回しの「適正化」と、関連記事の「海岸清掃」は見出しに取らない。
        check: {avoids: [適正化, 海岸清掃]}
    key_facts:
      - 汐見台市がごみを有料化する案を示した。
      - 有料化は2028年4月からの予定だ。
      - 案では、ごみ袋の値段は60円になる。
