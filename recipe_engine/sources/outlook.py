"""Read an Outlook message (.msg) as the mail that it holds."""

import io
from dataclasses import replace
from email.message import Message
from email.mime.application import MIMEApplication
from email.mime.message import MIMEMessage
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.utils import format_datetime

import compressed_rtf
import olefile
import oxmsg
from oxmsg.storage import Storage

from recipe_engine.sources import limits
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.mail import add_message

_RECIPIENTS = {"To": 0x0E04, "Cc": 0x0E03}
_RTF_BODY = 0x1009
_ATTACHED_MAIL = "__substg1.0_3701000D"
_PROPERTIES = "__properties_version1.0"


def read(data: bytes, extract: Extract) -> None:
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        storage = Storage.from_ole(container)
    add_message(_as_mail(storage, extract), extract, extract.depth)


def _as_mail(storage: Storage, extract: Extract) -> Message:
    message, mail, body = oxmsg.Message(storage), MIMEMultipart(), MIMEMultipart("alternative")
    headers = {
        "Subject": message.subject,
        "From": message.sender,
        **{name: message.properties.str_prop_value(key) for name, key in _RECIPIENTS.items()},
        "Date": message.sent_date and format_datetime(message.sent_date),
    }
    for name, value in headers.items():
        mail[name] = value or ""
    body.attach(MIMEText(message.body or "", "plain", "utf-8"))
    if message.html_body:
        body.attach(MIMEText(message.html_body, "html", "utf-8"))
    elif packed := message.properties.binary_prop_value(_RTF_BODY):
        body.attach(MIMEApplication(compressed_rtf.decompress(packed), "rtf"))
    mail.attach(body)
    for attached in storage.iter_attachment_storages():
        extract.budget.spend(limits.MAIL_PARTS, 1)
        mail.attach(_attachment(attached, extract))
    return mail


def _attachment(storage: Storage, extract: Extract) -> Message:
    for inner in storage.storages:
        if inner.name == _ATTACHED_MAIL and any(s.name == _PROPERTIES for s in inner.streams):
            # Its list of properties has a header that is 8 bytes shorter than a file's.
            streams = tuple(
                replace(each, bytes_=each.bytes_[:24] + bytes(8) + each.bytes_[24:])
                if each.name == _PROPERTIES
                else each
                for each in inner.streams
            )
            return MIMEMessage(_as_mail(replace(inner, streams=streams), extract))
    attachment = oxmsg.attachment.Attachment(storage)
    part = MIMEApplication(attachment.file_bytes or b"")
    part.add_header("Content-Disposition", "attachment", filename=attachment.file_name or "unnamed")
    return part
