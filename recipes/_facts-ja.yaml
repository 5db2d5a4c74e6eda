# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
description: 資料にないことを書かせないための要件。
requirements:
  - text: 事実、数字、固有名詞は資料にあるものだけを使い、書かれていないことを推測や計算で補わない。
    check: [numbers, names, claims]
