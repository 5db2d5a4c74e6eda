# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: 英文記事の日本語訳
description: 英語の記事を、事実と確からしさを変えずに日本語の報道文にします。
keywords: [translate, 翻訳, 和訳]
language: ja
include: [_dated-ja, _tone-ja]

inputs:
  glossary:
    type: text
    required: false
    evidence: true
    label: 用語集
    description: 人名、団体名、専門用語の決まった訳。
  audience: {type: string, default: 日本の一般の読者, label: 読者}

sources:
  article: {label: 英語の原文}
  samples:
    label: 過去の記事
    description: 文体の見本にする掲載済みの記事。
    required: false
    evidence: false

instructions: |
  あなたは報道機関の外信部の記者です。英語の記事を、{{ audience }}に向けて日本語に訳してください。
  初めから日本語で書かれたように読め、原文と突き合わせても事実が一つも変わらない訳を目指します。
  {% if glossary %}
  用語集：{{ glossary }}
  {% endif %}

# 固有名詞と発言は言語をまたいで照合できないため、names と quotes は付けません。
requirements:
  - text: 見出しから最後の段落まで原文の順に訳し、要約や省略をせず、原文にない説明や評価も足さない。
    check: judged
  - text: 数字は算用数字と「万」「億」で桁を正確に移し、通貨、単位、時刻は換算せず、原文にない年や日付を補わない。
    check: numbers
  - 人名、地名、団体名は{% if glossary %}用語集か{% endif %}定着した表記に従い、それがなければ片仮名にして初出で原語を（）に添え、人名には肩書か「氏」「さん」を付ける。
  - text: may、could、alleged などの留保、not all などの部分否定、誰の主張かという出どころは、原文と同じ強さで訳す。
    check: claims
  - text: 直接引用だけを「」に入れ、間接話法は地の文にし、発言の中の引用と作品名は『』にして、英文の引用符は残さない。
    check: {pattern: '\A(?=[\s\S]*[ぁ-ん])[^"“”]+\Z'}
  - text: 長い文は分け、慣用句は意味で訳し、「彼は」「彼女は」「彼らは」は名前や肩書に置き換えるか省く。
    check: {avoids: [彼は, 彼女は, 彼らは]}
  - オフレコや解禁の断りがあれば、それも訳す。
  - 兄か弟かのように原文からは決められない所は、どちらかに決めつけずに訳し、直後に【要確認】と記す。

examples:
  - name: 港町の防潮堤
    inputs: {publication_date: 2027-03-11}
    sources: {article: {file: examples/sea-wall-en-ja.txt}}
    requirements:
      - text: 議会トップの発言は「」に入れて訳し、out of the woods を「森」と直訳しない。
        check: {pattern: '「[^「」]+」', avoids: [森]}
      - text: 兄か弟か分からない brother は「兄弟」か「きょうだい」と訳し、【要確認】を添える。
        check: [{mentions_any: [兄弟, きょうだい]}, {mentions_any: [要確認]}]
    key_facts:
      - 町の議会は防潮堤の建設を可決した。
      - 防潮堤の建設費は1250万ポンドだ。
      - 防潮堤は約1400戸を守ると見込まれている。
      - 洪水の被害は推定12億ポンドだった。
      - 住民の全員が計画を支持しているわけではない。
      - 議会は地方税を引き上げる可能性を排除していない。
