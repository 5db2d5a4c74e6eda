"""The words of dates and times."""

from recipe_engine.checks.document.figures.patterns import listed

_MONTHS = listed(
    "january february march april may june july august september october november december"
)
_WEEKDAYS = listed("monday tuesday wednesday thursday friday saturday sunday")
JAPANESE_WEEKDAYS = "月火水木金土日"

MONTHS = {name[:size]: n for n, name in enumerate(_MONTHS, 1) for size in (3, None)} | {"sept": 9}
SHORT_MONTHS = MONTHS.keys() - _MONTHS
# Without a capital, these are other words.
VERB_MONTHS = ("may", "march", "mar")
WEEKDAYS = {name + s: n for n, name in enumerate(_WEEKDAYS) for s in ("", "s")} | {
    f"{name}曜{day}": n for n, name in enumerate(JAPANESE_WEEKDAYS) for day in ("", "日")
}
PARTS_OF_WEEK = dict.fromkeys(listed("weekday weekdays 平日"), range(5)) | dict.fromkeys(
    listed("weekend weekends 週末 土日"), range(5, 7)
)
HOURS = {"noon": 12, "midday": 12, "正午": 12, "midnight": 0}
# The year before each era's first.
ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "大正": 1911, "明治": 1867}
ERA_LETTERS = {"R": 2018, "H": 1988, "S": 1925}
MORNING = listed("午前 朝 未明 am a.m a.m. in_the_morning this_morning")
EVENING = listed(
    "午後 夜 夕方 夕 晩 pm p.m p.m. in_the_afternoon in_the_evening this_afternoon this_evening"
    " at_night tonight"
)
# How far these lie from a source's own date.
RELATIVE = {
    ("year", -1): listed("last_year 昨年 去年 前年"),
    ("year", 1): listed("next_year 来年 翌年 来春"),
    ("month", -1): listed("last_month 先月"),
    ("month", 1): listed("next_month 来月"),
}
