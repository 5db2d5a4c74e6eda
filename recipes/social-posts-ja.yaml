# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: SNSの投稿文
description: 記事を紹介する短い投稿を、1本だけ読まれても誤解されない形で作ります。
keywords: [social media, tweet, promote, SNS, 投稿, ツイート, ポスト]
language: ja
include: [_facts-ja, _tone-ja]
hide_withheld: true

inputs:
  count: {type: integer, default: 3, min: 1, max: 10, label: 投稿の数}
  max_chars:
    type: integer
    default: 120
    min: 40
    max: 500
    label: 投稿1本の字数
    description: ハッシュタグを含み、URLは含みません。
  tone: {type: choice, choices: [だ・である, です・ます], default: です・ます, label: 文体}
  link: {type: string, required: false, label: 記事のURL}
  hashtags: {type: list, required: false, label: ハッシュタグ}
  angle:
    type: text
    required: false
    label: 切り口
    description: 投稿で前に出したい点。
  audience: {type: string, default: 一般の読者, label: 読者}

sources:
  article: {label: 記事}
  samples:
    label: 過去の投稿
    description: 調子の見本にする投稿。
    required: false
    evidence: false

instructions: |
  あなたは報道機関のSNS担当者です。記事を{{ audience }}に届ける投稿文の案を日本語で書いてください。
  投稿は社の公式アカウントから出て、記事と切り離されて広まります。
  {% if angle %}
  切り口：{{ angle }}
  {% endif %}

requirements:
  - text: 投稿は「1. 」のように番号を付けて{{ count }}本並べ、1本の途中では改行せず、説明や字数は添えない。
    check: {list_items: "{{ count }}", paragraphs: 0}
  - text: 1本は{% if hashtags %}ハッシュタグ込みで{% endif %}{{ max_chars }}字以内とし、{% if link %}その後に半角の空白と {{ link }} を付ける{% else %}URLは付けない{% endif %}。
    check:
      pattern: '(?m)\A(?=[\s\S]*^\d+\. )(?![\s\S]*^\d+\. (?![^\n]{10,{{ max_chars }}}{% if link %} \S+{% endif %}[ \t]*$))'
      mentions_any: "{{ link }}"
  - どの投稿も単独で、どこの何の話かが分かるようにし、書き出しは要点、数字、当事者の声などと1本ずつ変える。
  - text: 疑いや未決定の話は断定せず、当事者の反論は同じ投稿に入れ、「」の発言は言葉を変えずに誰のものかを示す。
    check: quotes
  - text: 結論を伏せて誘ったり、「衝撃」「必見」「拡散希望」や感嘆符、絵文字であおったりしない。
    check: {avoids: [衝撃, 必見, 拡散希望], pattern: '\A[^！!\U0001F300-\U0001FAFF]+\Z'}
  - 後日読まれても通じるよう「きょう」「昨日」は避けて記事にある日付を使い、事件や事故に関わる私人の氏名は出さない。
  - text: >-
      {% if hashtags %}どの投稿にも、本文の後に空白を挟んでハッシュタグ（{{ hashtags | join(" ") }}）を付ける。{% else %}ハッシュタグは付けない。{% endif %}
    check:
      mentions_any: "{{ hashtags }}"
      pattern: '{% if not hashtags %}\A(?![\s\S]*[\s。][#＃]\w)\s*\S{% endif %}'

examples:
  - name: 移動図書館の復活
    inputs:
      publication_date: 2027-09-16
      link: "https://news.kirigase.example/kodama"
      hashtags: ["#霧ヶ瀬市"]
    sources: {article: {file: examples/library-ja.txt}}
    requirements:
      - text: ページにある「購読料」の広告と「ラーメン」の記事には触れない。
        check: {avoids: [購読料, ラーメン]}
    key_facts:
      - 霧ヶ瀬市の移動図書館が運行を再開した。
      - 移動図書館は山あいの9地区を回る。
      - 移動図書館は住民の寄付で復活した。
  - name: 疑いの段階のニュース
    inputs: {publication_date: 2027-11-10, count: 2}
    sources: {article: {file: examples/care-home-ja.txt}}
    requirements:
      - text: 訂正される前の「1200万円」と、私人の「日下部」さんの名前は書かない。
        check: {avoids: [1200万円, 日下部]}
    key_facts:
      - デイサービスの運営会社に、介護報酬を不正に請求した疑いがある。
      - 疑いのある額は約820万円だ。
      - 汐見台市が監査を始めた。
      - 運営会社は不正を否定している。
