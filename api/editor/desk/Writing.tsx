/** A draft while the model writes it, and why nothing comes when nothing does. */

import { useEffect, useState } from "preact/hooks";
import { api, ofRun, type Run } from "../lib/api";
import { useAction, useLoad } from "../lib/hooks";
import { answer, server } from "../lib/server";
import { RichText } from "../text/RichText";
import { ErrorNotice, Loading, Notice } from "../ui/notices";
import { time, translator } from "../words";
import { useFollowing } from "./follow";

const t = translator({
  inQueue: ["Waiting for its turn…", "順番を待っています…"],
  waiting: ["Waiting for the model…", "モデルの応答を待っています…"],
  writing: ["Writing…", "執筆中…"],
  reconnecting: [
    "The connection is lost. Reconnecting; the text so far is safe.",
    "接続が切れました。再接続しています。ここまでの文章は失われません。",
  ],
  limited: [
    "The provider is limiting requests, so this draft has to wait.",
    "提供元の利用上限に達しているため、待機しています。",
  ],
  failing: [
    "The provider is failing, and is being tried again.",
    "提供元でエラーが起きたため、やり直しています。",
  ],
  nextTry: ["The next try is in {count} {second|seconds}.", "{count}秒後にもう一度試します。"],
  silent: ["The model has sent nothing since {time}.", "{time}からモデルの応答がありません。"],
  silentAdvice: [
    "It may be loading, thinking or stuck. You can wait, or stop and use another model.",
    "準備中か思考中、または止まっている可能性があります。待つか、中止して別のモデルを使ってください。",
  ],
  paused: ["No more text has come since {time}.", "{time}から文章が増えていません。"],
  pausedAdvice: [
    "The draft may be with its judge, or the model may be stuck. If you stop, the text so far is kept.",
    "照合中か、モデルが止まっている可能性があります。中止しても、ここまでの文章は残ります。",
  ],
  busy: ["The server has not begun this draft since {time}.", "{time}から順番を待っています。"],
  busyAdvice: [
    "Other work is ahead of it. If this lasts, tell your administrator.",
    "先に処理している作業があります。長く続くときは管理者に連絡してください。",
  ],
});

const LONG_SILENCE = 20_000;
const SECOND = 1000;

interface WritingProps {
  run: Run;
  lang: string | null;
  onEnd: (run: Run) => Promise<void>;
}

export function Writing({ run, lang, onEnd }: WritingProps) {
  const { text, at, isConnected, error } = useFollowing(run, onEnd);
  // No event tells that a run's turn has come, or that it waits for its provider.
  const latest = useLoad(() => api.latestRun(run.story_id), [run.id], {
    repeatWhile: () => true,
  }).data;
  const { status, waiting } = latest?.id === run.id ? latest : run;
  const stopping = useAction();
  const stop = () => answer(server.POST("/v1/runs/{run_id}/cancel", ofRun(run.id)));
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), SECOND);
    return () => clearInterval(timer);
  }, []);

  const silence = text ? "paused" : status === "queued" ? "busy" : "silent";
  const count = waiting ? Math.ceil((Date.parse(waiting.until) - now) / SECOND) : 0;
  return (
    <div class="leaf writing">
      <div class="row">
        <Loading text={t(text ? "writing" : status === "queued" ? "inQueue" : "waiting")} />
        <button type="button" onClick={() => stopping.run(stop)}>
          {t("stop")}
        </button>
      </div>
      <ErrorNotice error={error ?? stopping.error} />
      {!isConnected ? (
        <Notice tone="warning" text={t("reconnecting")} />
      ) : waiting && count > -LONG_SILENCE / SECOND ? (
        <Notice tone="warning" text={t(waiting.code === "rate_limited" ? "limited" : "failing")}>
          {count > 0 && <span aria-live="off">{t("nextTry", { count })}</span>}
        </Notice>
      ) : (
        now - at > LONG_SILENCE && (
          <Notice
            tone="warning"
            text={t(silence, { time: time(at) })}
            detail={t(`${silence}Advice`)}
          />
        )
      )}
      <RichText text={text} lang={lang} />
    </div>
  );
}
