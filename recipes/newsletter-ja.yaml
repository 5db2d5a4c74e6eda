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
    inputs: {publication_date: 2027-11-19, max_chars: 800, audience: 霧ヶ瀬市に住む読者}
    sources:
      articles:
        - {file: examples/observatory-ja.txt}
        - {file: examples/heating-ja.txt}
        - {file: examples/clinic-ja.txt}
    requirements:
      - text: 小見出しは記事ごとの3本だけとし、訂正される前の「12月10日」と、広告の「冬タイヤ」は書かない。
        check: {headings: 3, avoids: [12月10日, 冬タイヤ]}
      - text: 資料にある2本のURLをどちらも載せ、ほかのURLは載せない。
        check:
          pattern: '(?s)\A(?=.*example/toyu)(?=.*example/asteroid)(?!.*https?://(?!news\.kirigase\.example/(?:toyu|asteroid)))'
    key_facts:
      - 霧ヶ瀬市民病院は12月1日から夜間の小児救急を休止する。
      - 夜間は汐見台中央病院が受け入れる。
      - 住民税が非課税の世帯に灯油代8000円が助成される。
      - 助成の申請は12月24日までだ。
      - 中学生が新しい小惑星を見つけた。
