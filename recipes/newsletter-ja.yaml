# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: ニュースレター
description: 何本かの記事を、件名と書き出しの付いた1通のメールにまとめます。
keywords: [email, digest, roundup, メルマガ, メールマガジン, ニュースレター]
language: ja
include: [_facts-ja, _tone-ja]
hide_withheld: true

inputs:
  max_chars: {type: integer, default: 1200, min: 300, max: 6000, label: 字数}
  tone: {type: choice, choices: [だ・である, です・ます], default: です・ます, label: 文体}
  angle:
    type: text
    required: false
    label: 切り口
    description: 今号のトップにしたい話題。
  audience: {type: string, default: 一般の読者, label: 読者}

sources:
  articles: {label: 紹介する記事}
  samples:
    label: 過去の号
    description: 語り口の見本にする配信済みの号。
    required: false
    evidence: false

instructions: |
  あなたは報道機関のニュースレターの編集者です。記事をもとに、{{ audience }}に届ける1通を日本語で書いてください。
  読者はスマートフォンで、移動の合間に読みます。
  {% if angle %}
  切り口：{{ angle }}
  {% endif %}

requirements:
  - text: 1行目は「件名：」に続けて30字以内の件名とし、トップの話題が分かる言葉を先頭に寄せる。
    check: {pattern: '\A\s*件名：[^\n]{5,30}[ \t]*\n'}
  - text: 件名の次に今号の読みどころを150字以内の1段落で伝え、時候のあいさつや「お世話になっております」、編集者の作り話は書かない。
    check:
      pattern: '\A\s*件名[^\n]*\n+[^#\n][^\n]{10,149}\s*\n#'
      avoids: [お世話になっております]
  - text: 記事ごとに「## 」で始まる小見出しを立て、渡された順ではなく、読者の暮らしへの影響が大きい順に並べる。
    check: {pattern: '(?m)^## \S'}
  - 各項目は記事の前文を写さず、何があったか、読者にどう関わるかを2〜4文で伝え、記事に日程や締め切りがあれば添える。
  - text: 未決定の話や疑いは断定せず、当事者の反論を残し、「」の発言は記事の言葉のままにする。
    check: quotes
  - 記事のURLは、資料にあるものだけをそのまま項目の末尾に置き、ない記事には作らない。
  - text: 件名も含めて、全体を{{ max_chars }}字以内にする。
    check: {max_chars: "{{ max_chars }}"}

examples:
  - name: 地域の3本
    inputs: {max_chars: 800, audience: 霧ヶ瀬市に住む読者}
    sources:
      articles:
        - {file: examples/library-ja.txt}
        - {file: examples/school-lunch-ja.txt}
        - {file: examples/water-ja.txt}
    requirements:
      - text: 小見出しは記事ごとの3本だけとし、最初の小見出しを水道料金の話にする。
        check: {headings: 3, pattern: '\A[^#]*## [^\n]*水道'}
      - text: 水道料金の住民説明会の日付を書き、審議会の会長の謝意は省く。
        check: {mentions_any: [10月16日], avoids: [謝意]}
      - text: URLは移動図書館の記事のものだけを載せる。
        check:
          pattern: '(?s)\A(?=.*https://news\.kirigase\.example/kodama)(?!.*https?://(?!news\.kirigase\.example/kodama))'
