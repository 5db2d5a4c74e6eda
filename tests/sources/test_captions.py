import pytest

from tests.sources.files import read

SRT = """\
1
00:00:01,000 --> 00:00:03,000 X1:40 X2:600 Y1:20 Y2:50
{\\an8}It opens in
2026

2
01:02:03,500 --> 01:02:06,000
<i>Note:</i> 3 < 4
"""


def cues(content, name):
    return [(p.time_code, p.speaker, p.text) for p in read(content, name).passages]


def vtt(*texts):
    blocks = (f"00:0{n}.000 --> 00:0{n + 1}.000\n{text}" for n, text in enumerate(texts))
    return "WEBVTT\n\n" + "\n\n".join(blocks)


@pytest.mark.parametrize(
    "content",
    [SRT, SRT.replace("\n", "\r\n"), SRT.replace("\n\n", "\n"), SRT.replace("\n", "\n\n")],
    ids=["plain", "crlf", "no empty lines", "double spaced"],
)
def test_srt_gives_each_cue_with_its_start(content):
    assert cues(content, "a.srt") == [
        ("00:00:01", None, "It opens in\n2026"),
        ("01:02:03", None, "Note: 3 < 4"),
    ]


def test_vtt_leaves_out_what_a_viewer_never_sees():
    content = (
        "WEBVTT\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nintro\n"
        "00:01.000 --> 00:03.000 align:start position:0%\nQ&amp;A\n\nNOTE check this\n\nnext\n"
        "00:04.000 --> 00:05.000\n<ruby>東海林<rt>しょうじ</rt></ruby>です\n"
    )
    assert cues(content, "a.vtt") == [("00:00:01", None, "Q&A"), ("00:00:04", None, "東海林です")]


@pytest.mark.parametrize("label", ["<v {}>", "{}: ", "[{}]: ", "{}："])
def test_a_speaker_is_named_where_the_speaker_changes(label):
    ann, yamada = label.format("Ann Lee"), label.format("山田")
    assert cues(vtt(f"{ann}We agree.", f"{ann}Fully.", f"{yamada}はい。"), "a.vtt") == [
        ("00:00:00", "Ann Lee", "Ann Lee: We agree."),
        ("00:00:01", "Ann Lee", "Fully."),
        ("00:00:02", "山田", "山田: はい。"),
    ]


def test_rolling_captions_give_each_line_once():
    content = vtt("we will", "we will\nopen in", "open in\nMay")
    assert read(content, "a.vtt").text == "we will\n\nopen in\n\nMay"


def test_words_said_twice_appear_twice():
    assert read(vtt("No.", "No.", "No."), "a.vtt").text == "No.\n\nNo.\n\nNo."


def test_words_on_the_line_of_timings_are_kept():
    content = "00:00:01,000 --> 00:00:03,000 We agree.\n00:00:04,000 --> 00:00:05,000  Fully."
    assert cues(content, "a.srt") == [("00:00:01", None, "We agree."), ("00:00:04", None, "Fully.")]


def test_a_first_cue_with_mistyped_timings_is_kept():
    content = vtt("We agree.", "Fully.").replace("-->", "→", 1)
    assert read(content, "a.vtt").text == "00:00.000 → 00:01.000\nWe agree.\n\nFully."


def test_a_file_without_timings_is_read_as_text():
    source = read("We agree.", "a.srt")
    assert source.text == "We agree."
    assert source.warnings[0].startswith("No time codes were found")


@pytest.mark.parametrize(
    ("content", "speaker"),
    [
        ("0:00:01.000,0:00:04.000\nWe will\n\n0:00:04.000,0:00:06.000\nnot\n", None),
        ("[Ann Lee] 00:00:01\r\nWe will\r\n\r\n[Ann Lee] 00:00:04\r\nnot\r\n", "Ann Lee"),
        ("[Ann Lee] 00:00:01\rWe will\r\r[Ann Lee] 00:00:04\rnot\r", "Ann Lee"),
        ("00:00:01 We will\n00:00:04 not\n00:00:09 go.", None),
        (
            "1\n00:00:01,000 --> 00:00:04,000\nWe will\n\n2\n00:00:04,000 --> 00:00:06,000\nnot",
            None,
        ),
    ],
    ids=["sbv", "zoom", "zoom with CR", "timed lines", "srt"],
)
def test_times_in_a_text_file_do_not_split_a_sentence(content, speaker):
    first, second, *_ = read(content, "saved.txt").passages
    assert (first.text.removeprefix("Ann Lee: "), first.speaker) == ("We will", speaker)
    assert (second.text, second.time_code) == ("not", "00:00:04")
