"""Japanese words that mark a name, and ordinary words that stand where a name could."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What follows only a person, or a word for a kind of person.
HONORIFICS = _words("氏 さん 君 くん ちゃん 容疑者 被告 受刑者 死刑囚 被疑者")
# The name of a department may come before these.
HEADS = _words("""
    部長 課長 局長 室長 係長 次長 所長 本部長 支店長 支社長 工場長 センター長 委員長 事務局長 大臣
    長官 主任 主査 主幹 参事 担当 マネージャー マネジャー リーダー ディレクター
""")
TITLES = (
    HONORIFICS
    | HEADS
    | _words("""
    社長 会長 専務 常務 取締役 執行役員 頭取 代表 理事長 理事 総裁 市長 町長 村長 区長 知事 首相
    総理 大統領 外相 財務相 国防相 議長 議員 市議 県議 町議 都議 幹事長 党首 教育長 教授 助教 講師
    博士 研究員 学芸員 学長 総長 校長 教頭 教諭 先生 園長 院長 館長 署長 駅長 店長 組合長 団長 隊長
    船長 医師 看護師 弁護士 裁判長 裁判官 検事 巡査 警部 記者 選手 監督 主将 投手 捕手 内野手 外野手
    騎手 コーチ オーナー シェフ アナリスト 報道官 大使 住職 宮司 杜氏
    予報官 調査官 検察官 司令 技師 保健師 栄養士 料理長 編集長 支配人 CEO CFO COO CTO
""")
)
LEGAL_FORMS = _words(
    "株式会社 有限会社 合同会社 (株) (有) 社団法人 財団法人 NPO法人 医療法人 学校法人"
)
# Even an ordinary word is a name before these, as in 太陽電機, unless it is a qualifier.
FIRM_KINDS = _words(
    "製作所 電鉄 商事 電機 重工 製薬 信用金庫 信用組合 信金 ホールディングス 新聞社 書房"
)
QUALIFIERS = _words("""
    大手 中堅 中小 地元 地方 地域 国内 海外 外資 老舗 新興 有力 主要 総合 民間 民事 今年 昨年 今後
""")
# What comes before these is never a plain word of the sources.
SURE_KINDS = FIRM_KINDS | _words("県 市 町 村 郡 省 庁 物産 財団 神社 県警 府警 地裁 地検 高裁")
# These often follow an ordinary word, so what comes before has to look like a name.
KINDS = SURE_KINDS | _words("""
    区 州 駅 地区 団地 空港 公園 温泉 海岸 高原 半島 諸島 商店街 通り 街道 ダム トンネル スタジアム
    球場 アリーナ ホール ホテル プール 会館 体育館 図書館 美術館 博物館 水族館 動物園 保育園 幼稚園
    大学 高校 高等学校 中学校 小学校 学園 学院 銀行 証券 保険 生命 病院 医院 クリニック 協会 学会
    連盟 組合 連合会 協議会 振興会 医師会 商工会 商工会議所 機構 公社 基金 研究所 センター 警察署
    消防署 署 工業 産業 興業 交通 鉄道 運輸 運送 汽船 海運 航空 バス 建設 工務店 不動産 電力 電気
    電子 ガス 化学 食品 製菓 酒造 水産 自動車 製鉄 精機 商店 商会 新聞 放送 テレビ 出版 グループ
    工場 農協 漁協 気象台 発電所 党 社 農園 牧場 農場 書店 書院 印刷 工房 醸造 製紙 製鋼 鉄工所 造船
    化成 薬品 薬局 技研 設計 開発 観光 物流 倉庫 通信 旅館 食堂 百貨店 劇場 劇団 楽団 診療所
    投資顧問 システム システムズ フーズ テック リゾート タクシー フェリー マート ストア 事務所
    福祉会 ホーム こども園 本舗 ピクチャーズ フィルムズ プロダクション パートナーズ テクノロジーズ
    ソリューションズ インダストリーズ
""")
# Parts of many words and surnames, so they count only at the end of a word.
FINAL_KINDS = _words("川 山 島 港 湾 湖 岳 峠 岬 寺 橋 線 城 大 高")
AFTER_FINAL_KINDS = _words(
    "沖 沿 内 流域 上流 下流 河口 周辺 付近 東 西 南 北 教授 准教授 大学院 名誉"
)
# Ordinary words that open with a marker, or that the dictionary parts at one.
FALSE_MARKERS = _words("""
    市場 市販 市街 市況 市町村 市区町村 町村 見本市 府県 城下町 宿場町 港町 町工場 山村 選手村 区間
    区別 区分 区画 区域 区切 選挙区 省略 省力 省エネ 省庁 署名 駅伝 社会 社員 社内 社外 社屋 無人島
    売上高 物価高 在来線 平行線 水平線 歩道橋 温室効果ガス 排気ガス 排ガス 都市ガス 氏名 氏族 君主
    君臨 被告人 代表的 代表作 代表者 担当者 選手権 監督署 理事会 取締役会 記者会見 記者団 大使館
    交通事故 交通安全 交通量 交通網 交通機関 交通規制 産業界 大学生 高校生 バス停 電気代 電気料金
    電気自動車 保険料 保険証 建設費 建設中 建設予定 建設計画 建設工事
""")
# One character that goes before or after a word, and is no part of a name.
AFFIXES = (
    "同各全両当本前元現新旧副正准故次他諸某約計今昨翌毎第兼"
    "的者員家人名系性別用型級内外立営民際後中等"
)
COUNTERS = "年月日時分秒人名件回代歳期位社校戸円万億個台本番号度階"
# The dictionary has these as names too, but in news they are everyday words.
NO_NAMES = _words("""
    長年 平日 時代 唯一 初代 中央 大手 国立 南部 東部 西部 中部 健康 文化 工事 親子 長男 次男 三男
    宇宙 保安 本部 照明 豊富 水田 無人 温水 河口 森林 南北 平和 正規 中間 内部 木造 アイデア
    アクセス イベント インター インターネット エース エリア エンジン オフィス オリンピック カード
    カネ カフェ キャプテン キャリア クラブ グローバル ゲーム コスト サービス サッカー システム
    シーズン シニア シャトル ジュニア スーパー スクール スター スタート スタッフ スポーツ ソフト
    タクシー チーフ チーム ツアー データ デザイン デジタル テスト デマンド トップ ドライバー
    ニュース ネット ネットワーク ハード バランス パート パレード ファン フェリー プラン ブランド
    プログラム プロジェクト ヘッド ベンチャー ホーム メーカー メール メディア モデル モノ ライフ
    リーグ リスク リゾート ルート ルール レギュラー レベル ローカル ロボット ワーク コール メートル
    ユーロ ポイント テーマ レジャー ペット メイン 日本 西日本 東日本 太平洋 明治 大正 昭和 平成 令和
    江戸 マイナンバー
""")
# Any other noun in hiragana is a name before the like of 銀行.
KANA_WORDS = _words("""
    まちづくり ものづくり こども ふるさと いじめ ひきこもり わいせつ あいさつ たばこ おもちゃ うどん
    みかん りんご いちご ぶどう くらし ふれあい おすすめ すべて かかりつけ けいれん ほとんど
""")
# Firms and towns are named for such things of nature, which news seldom has before 交通 or 市.
NATURE = frozenset(
    "松竹梅杉桜桐柳柏楠萩菊蓮葦笹葵楓椿稲穂鶴亀鷹鷲鷺鳩雁鮎龍竜羽"
    "浜瀬浦泉滝湊磯汐潮渚峰嶺丘雲霧霞雪嵐虹暁曙旭星辰碧翠瑞之乃ヶ"
)
