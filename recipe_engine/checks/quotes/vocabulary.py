"""The words by which reporters frame a quote and name its speaker, as alternatives of a pattern."""


def either(words: str) -> str:
    return f"(?:{'|'.join(sorted(words.split(), key=len, reverse=True))})"


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Not the forms that are nouns as often as verbs, such as "states" and "reports".
SAYS = either("""
    said says say saying told tells telling added adds adding asked asks wrote writes writing
    explained explains explaining warned warns warning argued argues arguing insisted insists
    insisting admitted admits admitting stated stating noted noting claimed claiming declared
    declares declaring replied responded answered recalled recalls continued commented remarked
    observed announced urged urges urging stressed emphasised emphasized conceded acknowledged
    promised vowed pledged joked quipped laughed shouted cried tweeted posted testified concluded
    confirmed complained cautioned countered maintained predicted suggested agreed reiterated
    repeated lamented pleaded asserted retorted snapped exclaimed sighed reflected denied accused
    boasted reported quoted apologised apologized
""")
# These name a thing ("a plan called …") unless someone does the calling.
DESCRIBES = either("""
    called calls calling described describes describing labelled labeled branded termed hailed
    hailing praised praising dismissed dismissing condemned denounced criticised criticized
    slammed blasted welcomed defended characterised characterized deemed
""")
NAMES_A_THING = either(r"""
    called named titled entitled dubbed nicknamed codenamed renamed headlined headed marked
    labelled labeled known\sas referred\sto\sas term word phrase slogan motto theme title name
    nickname headline hashtag banner sign
""")
WORKS = either("""
    book film movie song album novel play show series report paper essay exhibition podcast
    programme program campaign project initiative scheme policy rule slogan sign
""")
TITLES = word_set("""
    mr mrs ms miss mx dr prof professor sir dame lord lady rev reverend mayor councillor councilor
    cllr councilman councilwoman senator sen rep representative gov governor president minister
    secretary judge justice sheriff chief officer executive director chairman chairwoman chair
    coach captain capt sgt sergeant lt col gen inspector detective superintendent commissioner
    ceo cfo coo cto mp spokesman spokeswoman spokesperson manager principal deputy vice prime
    founder leader treasurer attorney
""")
BODIES = word_set("""
    inc ltd llc plc corp co company group council committee board trust authority agency office
    department ministry university college school hospital institute association society union
    bank police court government party club foundation commission service services news times
    post press radio city county team fund centre center
""")
# Labels of a transcript that are not a person's name, and headings that look like labels.
ROLES = word_set("""
    q a question answer speaker interviewer interviewee reporter journalist host moderator guest
    witness caller audience member unknown unidentified voice man woman male female operator
    participant analyst narrator anchor presenter clerk resident official officials
""")
HEADINGS = word_set("""
    note notes contact contacts subject from to cc date time re source sources summary background
    update transcript title location venue email phone tel website about agenda item action
    present attendees apologies editor editors release media embargo headline photo caption
    statement quote quotes topic overview important warning tip results key details decision
""")
FUNCTION_WORDS = word_set("""
    i we you he she it they me us him her them my our your his its their this that these those
    there here the a an some any all both each one and but or so if as when while because although
    after before since however yet then now also still later earlier meanwhile of for to with at
    about by from on in against under over is are was were be been has have had do does did will
    would can could should must may might not no yes what who which why how asked speaking
    according today yesterday monday tuesday wednesday thursday friday saturday sunday
""")

SAYS_JA = either("""
    話 述べ 語 言 いう いい いっ 説明 強調 指摘 訴え 答え 応じ 回答 コメント 発言 主張 表明 明か
    振り返 意気込 呼びかけ 呼び掛け 批判 反論 非難 警告 警鐘 懸念 釈明 謝罪 陳謝 断言 明言 証言
    供述 認め 否定 約束 歓迎 評価 評し 感謝 期待 求め 要望 要請 促 笑 喜 嘆 憤 漏ら こぼ つぶや
    叫 打ち明け 続け 付け加え 伝え 記し つづ 投稿 発表 報告 分析 力を込め 胸を張 声を 繰り返
    問い 尋ね ただし 誓 たたえ している した しており し、 し, みる みて 見て
""")
NAMES_A_THING_JA = either(r"""
    呼ば 呼ぶ 呼ん 題 名付 名づ 命名 称 銘打 並 同じ 同様 比べ 比較 なる なっ なり して(?![いお])
    いえ 言え いわれる 言われる は の間 の違い ともに 共に いった 書かれた [「『]
""")
UTTERANCES_JA = either("""
    声 発言 言葉 意見 コメント 談話 考え 見方 見解 認識 指摘 回答 説明 批判 証言 思い 意向 返答
""")
HONORIFICS_JA = either("氏 さん 様 さま 君 くん 先生")
ROLES_JA = either("""
    代表取締役社長 代表取締役 取締役 副社長 社長 副会長 会長 専務 常務 理事長 理事 頭取 代表 CEO
    副市長 市長 町長 村長 区長 副知事 知事 首相 総理 大統領 大臣 長官 総裁 幹事長 議長 議員 市議
    県議 委員長 委員 参考人 教育長 事務局長 本部長 局長 部長 次長 課長 係長 室長 所長 署長 館長
    院長 校長 学長 店長 工場長 センター長 准教授 教授 助教 講師 教諭 博士 研究員 医師 弁護士 監督
    コーチ 主将 選手 投手 容疑者 被告 記者 司会者 司会 聞き手 担当者 担当 職員 社員 話者 質問 回答
    副署長 予報官 報道官 調査官 裁判長 学芸員 園長 駅長 組合長 団長 船長 住職 宮司 杜氏 看護師
""")
# What stands before a role and is not a name: 広報部長, 男性社員.
OFFICES_JA = either("""
    広報 財政 財務 総務 企画 営業 人事 経営 開発 技術 政策 担当 男性 女性 地元 関係 責任 事業 官房
    外務 防衛 環境 住民 会社 市 町 村 県 府 都 区 省 庁 社 所 局 部 課 会 大学 側 皆 客 者
""")
HEADINGS_JA = either("""
    日時 日付 場所 会場 件名 概要 内容 目的 背景 備考 注 出典 資料 議題 出席 連絡 問い合わせ 問合
    電話 住所 所在地 本社 名称 価格 料金 期間 対象 主催 コメント 談話 参考 写真 要旨 結果 予定
""")
