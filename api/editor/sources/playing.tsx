/** Plays some seconds of a recording. Only one clip plays at a time. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ofSource } from "../lib/api";
import { answer, server, type Schema } from "../lib/server";
import { ErrorNotice } from "../ui/notices";
import { translator } from "../words";

const t = translator({
  play: ["▶ Play", "▶ 再生"],
  stopPlaying: ["■ Stop", "■ 停止"],
});

type Timed = Pick<Schema["Passage"], "start_seconds" | "end_seconds">;

// A model's times can be a little late or early.
const MARGIN = 0.5;
const LONGEST = 300;
const player = new Audio();
const current = signal<{ key: string; error?: unknown } | null>(null);
player.onended = stop;

const keyOf = (id: string, { start_seconds, end_seconds }: Timed) =>
  [id, start_seconds, end_seconds].join();

export function stop(): void {
  player.pause();
  URL.revokeObjectURL(player.src);
  current.value = null;
}

export async function play(id: string, times: Timed): Promise<void> {
  if (times.start_seconds === null) return;
  stop();
  const clip = (current.value = { key: keyOf(id, times) });
  const start = Math.max(0, times.start_seconds - MARGIN);
  const query = { start, end: Math.min((times.end_seconds ?? start) + MARGIN, start + LONGEST) };
  try {
    const params = { ...ofSource(id).params, query };
    const sound = await answer(
      server.GET("/v1/sources/{source_id}/audio", { params, parseAs: "blob" }),
    );
    if (current.value !== clip) return;
    player.src = URL.createObjectURL(sound);
    await player.play();
  } catch (error) {
    if (current.value === clip) current.value = { ...clip, error };
  }
}

export function PlayButton({ id, times }: { id: string; times: Timed }) {
  const key = keyOf(id, times);
  const own = current.value?.key === key ? current.value : null;
  const isPlaying = own && !own.error;
  useEffect(() => () => void (current.value?.key === key && stop()), [key]);
  if (times.start_seconds === null) return null;
  return (
    <>
      <button type="button" onClick={() => (isPlaying ? stop() : void play(id, times))}>
        {t(isPlaying ? "stopPlaying" : "play")}
      </button>
      <ErrorNotice error={own?.error} />
    </>
  );
}
