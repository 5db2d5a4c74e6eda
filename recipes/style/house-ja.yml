# この辞書はモデルが書いた見本です（prh形式）。社の用字用語集に合わせて書き換えてください。
# 前後の条件は、「出来事」「変更に」「霧ヶ瀬」のような正しい語に当たらないためのものです。
version: 1
rules:
  # 平仮名で書く語
  - expected: でき
    pattern: /出来(?=る|ない|なかっ|ます|ました|ません|ず|た(?!て))/
    specs:
      - {from: 体験出来る, to: 体験できる}
      - {from: 出来事と出来高, to: 出来事と出来高}
  - expected: さらに
    pattern: /(?<![一-龠])更に/
    specs:
      - {from: 更に広げる, to: さらに広げる}
      - {from: 変更になる, to: 変更になる}
  - expected: ただし
    pattern: /但し(?!書)/
  - expected: あらかじめ
    pattern: 予め
  - expected: ほとんど
    pattern: 殆ど
  - expected: さまざま
    pattern: /(?<![一-龠])様々(?=[なにだで、。])/
    specs:
      - {from: 様々な店, to: さまざまな店}
      - {from: 天気様々だ, to: 天気様々だ}
  - expected: いろいろ
    pattern: 色々

  # 送り仮名と書き方
  - expected: 行
    pattern: /行な(?=う|っ[たて]|わ[れずせな]|い[、ま]|え[るば])/
    specs:
      - {from: 1度行なわれる, to: 1度行われる}
      - {from: 旅行ないし出張, to: 旅行ないし出張}
  - expected: 子ども
    pattern: /子供(?![給与])/
    specs:
      - {from: 子供が遊ぶ, to: 子どもが遊ぶ}
      - {from: 電子供与体, to: 電子供与体}
  - expected: カ$1
    pattern: /(?<=[0-9０-９数])[ヶケヵか箇](月|所|国)/
    specs:
      - {from: 3ヶ月, to: 3カ月}
      - {from: 霧ヶ瀬の六ケ所, to: 霧ヶ瀬の六ケ所}

  # 重言
  - expected: 最初に
    pattern: まず最初に
  - expected: 従来
    pattern: /従来から(?!の)/
  - expected: 半数を超え
    pattern: 過半数を超え
