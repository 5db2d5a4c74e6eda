"""Names and kinds of body that have a usual short form."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SHORT_NAMES = _words("東大 京大 阪大 名大 九大 北大 早大 慶大 日銀 国連 経団連 警視庁 内閣府")
SAME_NAMES = tuple(
    line.split("=")
    for line in _words("""
    東大=東京大 京大=京都大 阪大=大阪大 名大=名古屋大 九大=九州大 北大=北海道大 早大=早稲田大
    慶大=慶応大=慶應義塾大=慶応義塾大 日銀=日本銀行 国連=国際連合 経団連=経済団体連合会
    厚労省=厚生労働省 国交省=国土交通省 経産省=経済産業省 文科省=文部科学省 農水省=農林水産省
    米国=アメリカ 英国=イギリス 豪州=オーストラリア 欧州=ヨーロッパ 韓国=大韓民国
    中国=中華人民共和国 自民党=自由民主党
""")
)
SAME_KINDS = tuple(
    line.split("=")
    for line in _words("""
    大=大学 高=高校=高等学校 署=警察署 信金=信用金庫 地裁=地方裁判所 地検=地方検察庁 高裁=高等裁判所
    農協=農業協同組合 漁協=漁業協同組合 重工=重工業 電鉄=電気鉄道 新聞社=新聞 県警=県 府警=府
    ホールディングス=HD 小学校=小 中学校=中 地区=地域
""")
)
