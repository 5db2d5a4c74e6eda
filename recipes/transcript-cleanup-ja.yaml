# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: 文字起こしのケバ取りと整文
description: 素起こしや自動の文字起こしを、発言の中身を変えずに読める記録にします。
keywords: [transcribe, transcription, recording, filler words, 文字起こし, テープ起こし, 書き起こし, ケバ取り]
language: ja
include: _dated-ja

inputs:
  level:
    type: choice
    choices: [ケバ取り, 整文]
    default: ケバ取り
    label: 仕上げ
    description: 発言を引用するならケバ取り、そのまま読ませるなら整文。
  speakers:
    type: text
    required: false
    evidence: true
    label: 話者
    description: 「話者1は浜崎組合長」のように、誰が誰かを書きます。
  glossary:
    type: text
    required: false
    evidence: true
    label: 用語集
    description: 人名や専門用語の正しい表記。

sources:
  transcript: {label: 文字起こし, time_codes: true}

instructions: |
  あなたは報道機関で文字起こしを仕上げる担当者です。渡された文字起こしを、読める記録に整えてください。
  記者はこの記録を、誰が何を話したかの根拠として使います。
  {% if speakers %}
  話者：{{ speakers }}
  {% endif %}
  {% if glossary %}
  用語集：{{ glossary }}
  {% endif %}

requirements:
  - text: 事実、数字、固有名詞は、文字起こしにあるものだけを使う。
    check: [numbers, names, claims]
  - text: 発言は「話者名：」で始まる段落にして空行で区切り、誰の発言か分からなければ推測せずに「話者不明：」とする。
    check: {pattern: '\A\s*[^\n：]{1,30}：[^\n]+(?:\n\n|\s*\Z)'}
  - text: 文字起こしにタイムコードがあれば、発言が始まる時のものだけを、半角の [ ] に入れて段落の末尾に置く。
    check: {pattern: '\A(?![\s\S]*\d\d:\d\d:\d\d(?!\] *(\n|\Z)))\s*\S'}
  - text: 「えーと」「えっと」「あのー」「そのー」「えー、」などのケバ、言葉のつかえ、相づちだけの発言を除き、句読点のある文にする。
    check: {avoids: [えーと, えっと, あのー, そのー, えー、], pattern: 。}
  - |
    {% if level == "整文" %}
    倒置や助詞の抜け、ら抜き言葉、方言の語尾は書き言葉に整えるが、話し手が選んだ語は言い換えない。
    {% else %}
    語順、語尾、方言は話したままに残し、句読点だけを読みやすく打ち直す。
    {% endif %}
  - text: 要約も並べ替えもせずに最後まで起こし、否定や「たぶん」「と思う」などの留保は必ず残す。
    check: quotes
  - 話し手がその場で言い直した所は後の言葉だけを残し、事実の誤りと思える発言は直さずに【要確認】を添える。
  - 同音の誤変換は文脈{% if glossary %}か用語集{% endif %}から確かなものだけを直し、聞き取れていない所は埋めずに（聞き取り不能）と記す。
  - オフレコと断った部分は消さず、【オフレコここから】と【オフレコここまで】で挟む。

examples:
  - name: 漁協での取材
    inputs: {publication_date: 2027-04-20}
    sources: {transcript: {file: examples/harbour-ja.vtt}}
    requirements:
      - text: 言い間違いの「320トン」と、相づちの「はいはい」は除く。
        check: {avoids: [320トン, はいはい]}
      - text: 誤変換の「洋食」は「養殖」に直し、（聞き取り不能）はそのまま残す。
        check: {mentions_all: [養殖, 聞き取り不能], avoids: [洋食]}
      - text: この文字起こしにはタイムコードがあるので、最初の発言の末尾に [00:00:02] を置く。
        check: {pattern: '\[00:00:02\]'}
      - text: オフレコの発言は残し、【オフレコここから】と【オフレコここまで】で挟む。
        check: {pattern: '(?s)【オフレコここから】.+【オフレコここまで】'}
    key_facts:
      - 今年のワカメの水揚げは280トンだ。
      - 去年の水揚げは350トンだった。
      - 浜崎さんは、減った原因はたぶん水温だと考えている。
      - 値段については来月の理事会で話し合う。
      - 高い水温に強い種をいかだ12台で試す。
