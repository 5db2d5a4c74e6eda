# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: 用字用語の校閲
description: 誤字と表記を直し、事実の疑問は直さずに筆者への確認事項として返します。
keywords: [proofread, proofreading, subedit, spelling, grammar, typos, correct, 校正, 校閲, 誤字, 表記, 推敲]
language: ja
include: _dated-ja
style: style/house-ja.yml

inputs:
  house_rules:
    type: text
    required: false
    label: 社の表記ルール
    description: 日付、数字、敬称の書き方など、追加で守らせたい決まり。

sources:
  article: {label: 原稿}

instructions: |
  あなたは報道機関の校閲記者です。原稿を校閲し、直しを入れた全文を返してください。
  文章は筆者のものです。理由を説明できる直しだけを入れ、構成や言い回しを好みで変えません。

requirements:
  - text: 事実、数字、固有名詞は、誤りに見えても書き換えず、書き足さない。
    check: [numbers, names, {claims: {until: 確認事項}}]
  - 誤字脱字、同音語の誤変換、助詞の誤り、主語と述語のねじれ、地の文のら抜き言葉を直す。
  - text: 固有名詞を除き、用字用語集に従う。
    check: style
  - text: 算用数字とアルファベットは半角に、片仮名は全角にそろえる。
    check: {pattern: '\A[^０-９Ａ-Ｚａ-ｚｦ-ﾟ]+\Z'}
  - 地の文に「だ・である」と「です・ます」が交じっていれば、原稿で多い方にそろえる。
  - "{% if house_rules %}次の表記ルールにも従う：{{ house_rules }}{% endif %}"
  - text: 「」の中の発言は、用字を直すほかは、語尾も言葉遣いも変えない。
    check: quotes
  - 数字の合計、日付と曜日、氏名の表記が原稿の中で食い違う所、欠けている事実、オフレコや解禁前の内容、差別や中傷に当たりかねない表現は、自分の判断で書き換えずに確認事項に回す。
  - text: 全文の後に「## 確認事項」の行を置き、筆者に確かめる点だけを箇条書きにして（なければ「- なし」）、直した箇所の一覧は付けない。
    check: {pattern: '(?m)^## 確認事項\s*\n[-*・] ?\S'}

examples:
  - name: 朝市の原稿
    inputs: {publication_date: 2027-10-04}
    sources: {article: {file: examples/market-ja.txt}}
    requirements:
      - text: 誤変換の「以外にも」と、ら抜きの「見れた」を直す。
        check: {avoids: [以外にも, 見れた]}
      - text: 地の文の「設けられました」は文体をそろえ、発言の「思っていませんでした」は残す。
        check: {avoids: [設けられました], mentions_any: [思っていませんでした]}
      - text: 本文の「計41店」は変えず、41が内訳と合わないことを「## 確認事項」に挙げる。
        check: {pattern: '(?s)計41店.*## 確認事項.*41'}
      - text: 実行委員長の姓が「桐谷」と「桐山」で食い違うことを「## 確認事項」に挙げる。
        check: {pattern: '(?s)## 確認事項(?=.*桐谷).*桐山'}
    key_facts:
      - 本町商店街で10月3日に秋の朝市が開かれた。
      - 朝市には過去最多の約5200人が訪れた。
      - 周辺の道路は一時渋滞した。
      - 実行委員会は体験コーナーを広げる考えだ。
      - 次回の朝市は1月9日に開く。
