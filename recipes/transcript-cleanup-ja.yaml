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
    sources: {transcript: {file: examples/harbour-ja.vtt}}
    requirements:
      - text: 今年の水揚げは、言い直した後の数字だけを残す。
        check: {mentions_any: [280トン], avoids: [320トン]}
      - text: いかだの話にある誤変換を直し、聞き取れていない地名は（聞き取り不能）のままにする。
        check: [{mentions_any: [養殖], avoids: [洋食]}, {mentions_any: [聞き取り不能]}]
      - text: 「上げないとは言えません」は言い換えず、「はいはい」だけの相づちは除く。
        check: {mentions_any: [上げないとは言えません], avoids: [はいはい]}
      - text: 最後の問答まで省かず、全体で280字以上を残す。
        check: {min_chars: 280, mentions_any: [12台]}
