/** How far a recording's transcript has come. */

import type { Source } from "../lib/api";
import { Progress } from "../ui/layout";
import { ErrorNotice } from "../ui/notices";
import { translator } from "../words";

const t = translator({
  here: [
    "Transcribing on this server: {percent}%. You can leave this page.",
    "このサーバーで文字起こし中：{percent}%。ページを離れても続きます。",
  ],
  there: [
    "Transcribing at {provider}: {percent}%. You can leave this page.",
    "{provider}で文字起こし中：{percent}%。ページを離れても続きます。",
  ],
});

export const isBeingHeard = ({ recording }: Pick<Source, "recording">): boolean =>
  recording?.status === "queued" || recording?.status === "running";

export function Transcribing({ source }: { source: Pick<Source, "recording"> }) {
  if (!source.recording || !isBeingHeard(source))
    return <ErrorNotice error={source.recording?.error} />;
  const { heard_seconds: done, seconds: total, provider } = source.recording;
  const percent = Math.floor((100 * done) / total);
  const label = provider ? t("there", { provider, percent }) : t("here", { percent });
  return <Progress {...{ label, done, total }} />;
}
