from base64 import b64encode
from email.message import EmailMessage

import pytest

from tests.sources.files import PICTURE, lines, pdf, read, refusal


def mail(plain, html=None):
    message = EmailMessage()
    message.set_content(plain)
    if html:
        message.add_alternative(html, subtype="html")
    return message


def opened(message):
    return read(message.as_bytes(), "a.eml")


def test_headers_come_before_the_body():
    message = mail("運賃を改定します。")
    message["Date"] = "Tue, 14 Apr 2026 09:30:00 +0900"
    message["From"] = "山田 <yamada@example.org>"
    message["Subject"] = "フェリーの運賃の改定と、新しい航路の開設についてのお知らせ"
    assert opened(message).text == (
        "Subject: フェリーの運賃の改定と、新しい航路の開設についてのお知らせ\n"
        "From: 山田 <yamada@example.org>\nDate: 2026-04-14 09:30:00+09:00\n\n運賃を改定します。"
    )


@pytest.mark.parametrize(
    ("kind", "body", "text"),
    [
        ("plain; charset=ISO-2022-JP", b"\x1b$B-j;3ED-!\x1b(B", "㈱山田①"),
        ("plain; charset=Shift_JIS", "髙橋".encode("cp932"), "髙橋"),
        ("plain; charset=iso-8859-1", b"\x93No\x94", "“No”"),
        ("plain; format=flowed", b"We had \r\nno choice.", "We had no choice."),
        ("html", b"<p>One</p><p>Two</p>", "One\nTwo"),
    ],
)
def test_a_body_is_read_as_its_mailer_meant(kind, body, text):
    assert read(f"Content-Type: text/{kind}\r\n\r\n".encode() + body, "a.eml").text == text


@pytest.mark.parametrize(
    ("plain", "html", "text"),
    [
        ("> Why?\nCosts rose.", "<blockquote>Why?</blockquote>Costs rose.", "> Why?\nCosts rose."),
        ("See <https://example.org/a>", "<p>See: 450 yen</p>", "See: 450 yen"),
        ("Fares rise.", '<img src="cid:1">', "Fares rise."),
        ("Fares rise.", "<p>Adults pay 450.</p>", "Fares rise.\n\nAdults pay 450."),
    ],
)
def test_no_word_of_either_version_is_lost(plain, html, text):
    assert opened(mail(plain, html)).text == text


def test_an_attachment_inside_one_version_is_kept():
    body = "The fares are attached. " * 40
    message = mail(body, body)
    message.get_payload()[1].add_attachment("Adult,450", subtype="csv", filename="fares.csv")
    assert opened(message).text == f"{body.strip()}\n\nAttachment: fares.csv\n\nAdult | 450"


def test_an_invitation_gives_its_message():
    message = mail("Briefing at noon.")
    message.add_alternative("BEGIN:VCALENDAR\nSUMMARY:Briefing\nEND:VCALENDAR", subtype="calendar")
    assert opened(message).text == "Briefing at noon."


def test_attachments_keep_their_places_and_their_warnings(without_ocr):
    message = mail("See the files.")
    for name, data in {"発表.pdf": pdf("", lines("Fares rise")), "fax.pdf": pdf(PICTURE)}.items():
        message.add_attachment(data, maintype="application", subtype="pdf", filename=name)
    source = opened(message)
    assert [(passage.page, passage.text) for passage in source.passages] == [
        (None, "See the files."),
        (None, "Attachment: 発表.pdf"),
        (2, "Fares rise"),
        (None, "Attachment (not read): fax.pdf"),
    ]
    assert source.warnings[0].startswith("発表.pdf: No text was found on page 1.")
    assert source.warnings[1].startswith("The attachment fax.pdf is a scan")


@pytest.mark.parametrize("encoding", ["7bit", "base64"])
def test_a_forwarded_mail_is_read(encoding):
    inner = b"Subject: Fares\r\n\r\nThey rise."
    headers = f"Content-Type: message/rfc822\r\nContent-Transfer-Encoding: {encoding}\r\n\r\n"
    data = headers.encode() + (b64encode(inner) if encoding == "base64" else inner)
    assert read(data, "a.eml").text == "Attached mail\n\nSubject: Fares\n\nThey rise."


def test_a_mail_that_is_cut_off_says_so():
    source = read(mail("Fares rise.", "<p>Fares rise.</p>").as_bytes()[:-50], "a.eml")
    assert source.warnings == ("The mail ends early, so its last part may be incomplete.",)


def test_an_encrypted_mail_is_refused():
    error = refusal("Content-Type: application/pkcs7-mime\n\nMIAGCSqG", "a.eml")
    assert error.code == "source_unsupported"
    assert "encrypted" in error.message
