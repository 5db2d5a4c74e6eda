"""Units, by their spellings. A spelling that is listed twice can mean either."""

from collections import defaultdict
from decimal import Decimal

from recipe_engine.checks.document.figures.figure import Unit
from recipe_engine.checks.document.figures.patterns import listed

COUNT, ORDINAL, MONEY, AGE = Unit("count"), Unit("ordinal"), Unit("money"), Unit("age")
FRACTION, DEGREES = Unit("share"), Unit("degrees")
# Of a table's cell whose header names no unit.
UNSTATED = Unit("unstated")

_HOUR, _DAY, _YEAR = 3600, 86_400, 31_557_600
DAYS, YEARS = Unit("time", Decimal(_DAY)), Unit("time", Decimal(_YEAR))


def _ka(counter: str) -> str:
    return " ".join(ka + counter for ka in "かカヵケヶ箇")


def _metric(before: str, after: str = "") -> str:
    return " ".join(f"{before}{end}{after}" for end in ("metre", "meter", "metres", "meters"))


# A final * marks a word that can take an s.
_AFTER: dict[str, dict[float, str]] = {
    "share": {0.01: "% percent per_cent pct pc パーセント", 0.1: "割"},
    "points": {
        1: "percentage_point* percent_point* %_point* point* pp ppt* pt* ポイント %ポイント %pt"
        " パーセントポイント",
        0.01: "basis_point* bp* ベーシスポイント",
    },
    "money/dollar": {1: "dollar* buck* ドル", 0.01: "cent* ¢ セント"},
    "money/dollar/US": {1: "usd us_dollar* u.s._dollar* 米ドル"},
    "money/dollar/AU": {1: "aud australian_dollar* 豪ドル"},
    "money/dollar/CA": {1: "cad canadian_dollar* カナダドル"},
    "money/dollar/NZ": {1: "nzd new_zealand_dollar* nzドル"},
    "money/dollar/HK": {1: "hkd hong_kong_dollar* 香港ドル"},
    "money/dollar/SG": {1: "sgd singapore_dollar* シンガポールドル"},
    "money/pound": {1: "gbp pound* quid sterling ポンド 英ポンド", 0.01: "p pence penny ペンス"},
    "money/euro": {1: "eur euro* ユーロ", 0.01: "cent* euro_cent* セント"},
    "money/yen": {1: "jpy yen japanese_yen 円", 0.01: "銭"},
    "money/yuan": {1: "cny rmb yuan 元 人民元"},
    "money/won": {1: "krw won korean_won ウォン"},
    "money/rupee": {1: "inr rupee* ルピー"},
    "money/franc": {1: "chf franc* swiss_franc* フラン スイスフラン"},
    "money/peso": {1: "peso* ペソ"},
    "money/rouble": {1: "rouble* ruble* ルーブル"},
    "money/baht": {1: "thb baht バーツ"},
    "money/crown": {1: "sek nok dkk krona kronor krone kroner クローナ クローネ"},
    "metres": {
        0.001: f"mm {_metric('milli')} ミリ ミリメートル",
        0.01: f"cm {_metric('centi')} センチ センチメートル",
        1: f"m {_metric('')} メートル",
        1000: f"km* kph {_metric('kilo')} キロ キロメートル",
    },
    "inches": {
        1: "inch inches インチ",
        12: "ft foot feet フィート",
        36: "yd* yard* ヤード",
        63_360: "mi mile* mph マイル",
    },
    "knots": {1: "knot* nautical_mile* ノット 海里 カイリ"},
    "square metres": {
        1: f"m2 m² sqm sq_m {_metric('square_')} {_metric('square-')} 平方メートル 平米 平方m",
        10**4: "ha hectare* ヘクタール",
        10**6: f"km2 km² sq_km square_km {_metric('square_kilo')} 平方キロ 平方キロメートル",
    },
    "square feet": {
        1: "sq_ft sq._ft sqft square_feet square_foot square-foot 平方フィート",
        43_560: "acre* エーカー",
        27_878_400: "sq_mi square_mile* square-mile 平方マイル",
    },
    "tsubo": {1: "tsubo 坪"},
    "grams": {
        0.001: "mg milligram* ミリ ミリグラム",
        1: "g gram* gramme* グラム",
        1000: "kg* kilo* kilogram* キロ キログラム",
        10**6: "t ton* tonne* metric_ton* トン",
    },
    "ounces": {1: "oz ounce* オンス", 16: "lb* pound* ポンド"},
    "litres": {
        0.001: "ml cc millilitre* milliliter* ミリ ミリリットル",
        1: "l litre* liter* リットル",
        1000: f"kl kilolitre* kiloliter* m3 m³ {_metric('cubic_')} キロリットル 立方メートル",
    },
    "gallons": {1: "gallon* ガロン"},
    "barrels": {1: "barrel* バレル"},
    "watts": {
        1: "w watt* ワット",
        10**3: "kw kilowatt* キロワット",
        10**6: "mw megawatt* メガワット",
        10**9: "gw gigawatt* ギガワット",
    },
    "watt hours": {
        10**3: "kwh kilowatt_hour* kilowatt-hour* キロワット時",
        10**6: "mwh megawatt_hour* megawatt-hour* メガワット時",
        10**9: "gwh gigawatt_hour* gigawatt-hour* ギガワット時",
    },
    "bytes": {
        10**6: "mb megabyte* メガバイト",
        10**9: "gb gigabyte* ギガバイト",
        10**12: "tb terabyte* テラバイト",
    },
    "degrees": {1: "° degree* 度"},
    "degrees/C": {1: "°c c celsius degrees_c degrees_celsius"},
    "degrees/F": {1: "°f f fahrenheit degrees_f degrees_fahrenheit"},
    "time": {
        1: "sec* second* 秒 秒間",
        60: "min* minute* 分 分間",
        _HOUR: "h hr* hour* 時間",
        _DAY: "day* night* 日 日間 日目 泊",
        7 * _DAY: "week* 週 週間",
        14 * _DAY: "fortnight*",
        _YEAR // 12: f"month* {_ka('月')}",
        _YEAR: f"yr* year* year-old* years_old 年 年間 年目 周年 {_ka('年')}",
        10 * _YEAR: "decade*",
        100 * _YEAR: "century centuries 世紀",
    },
    "age": {1: "year-old* years_old years_of_age 歳 才"},
    "ordinal": {1: "位 番目 回目 度目 人目 代目 年生 周年 世紀 期目 四半期"},
    "count/people": {1: "人 名"},
    "count/homes": {1: "世帯 戸"},
    "count/places": {1: f"{_ka('所')} 個所"},
    "count/vehicles": {1: "台"},
    "count": {
        1: f"""point* pt* won ポイント 度 つ 件 個 回 倍 校 社 店 店舗 棟 軒 本 枚 冊 匹 頭 羽 隻
        機 基 両 便 席 床 室 階 票 点 勝 敗 連勝 連敗 連覇 組 種 種類 品 品目 項目 団体 施設 地区
        個体 地域 議席 試合 部門 分野 分科会 分割 分類 段階 路線 食
        市町村 都道府県 {_ka("国")}"""
    },
}
_BEFORE = {
    "money/dollar": "$",
    "money/dollar/US": "us$ u.s.$ usd",
    "money/dollar/AU": "a$ au$ aud",
    "money/dollar/CA": "c$ ca$ cad",
    "money/dollar/NZ": "nz$ nzd",
    "money/dollar/HK": "hk$ hkd",
    "money/dollar/SG": "s$ sgd",
    "money/pound": "£ gbp",
    "money/euro": "€ eur",
    "money/yen": "¥ jpy",
    "money/yuan": "cny rmb cn¥",
    "money/won": "₩ krw",
    "money/rupee": "₹ inr rs rs.",
    "money/franc": "chf",
    "money/crown": "sek nok dkk",
}


def _by_spelling() -> dict[str, list[Unit]]:
    units = defaultdict(list)
    for kind, sizes in _AFTER.items():
        for size, spellings in sizes.items():
            for word in listed(spellings):
                for spelling in {word.rstrip("*"), word.replace("*", "s")}:
                    units[spelling].append(Unit(kind, Decimal(str(size))))
    return dict(units)


UNITS = _by_spelling()
CURRENCIES = {sign: Unit(kind) for kind, signs in _BEFORE.items() for sign in listed(signs)}
