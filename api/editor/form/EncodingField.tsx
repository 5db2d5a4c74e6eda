/** Lets the user name the encoding of a text file whose bytes do not show it. */

import { codeOf } from "../lib/server";
import { SelectField } from "../ui/forms";
import { translator } from "../words";

const t = translator({ encoding: ["Encoding", "文字コード"] });

const ENCODINGS = ["Shift_JIS", "EUC-JP", "UTF-8", "Windows-1252", "GB18030", "Big5", "EUC-KR"];
const TEXT_FILE = /\.(txt|md|[ct]sv|html?|vtt|srt|sbv|eml)$/i;

interface Props {
  name: string;
  error: unknown;
  value: string;
  onValue: (encoding: string) => void;
}

export function EncodingField({ name, error, value, onValue }: Props) {
  if (!value && !(codeOf(error) === "source_unreadable" && TEXT_FILE.test(name))) return null;
  const options = ["", ...ENCODINGS].map((each): [string, string] => [each, each]);
  return <SelectField label={t("encoding")} {...{ value, onValue, options }} />;
}
