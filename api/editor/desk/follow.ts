/** Follows a run to its end, through lost connections. */

import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useState } from "preact/hooks";
import { isLive, ofRun, type Run } from "../lib/api";
import { answer, isPassing, server } from "../lib/server";

const LONGEST_PAUSE = 5000;

export interface Following {
  text: string;
  /** When the text last grew. */
  at: number;
  isConnected: boolean;
  error?: unknown;
}

/** `onEnd` is called again if it fails for lack of a connection. */
export function useFollowing(run: Run, onEnd: (run: Run) => Promise<void>): Following {
  const [state, setState] = useState<Following>({
    text: run.output,
    at: Date.now(),
    isConnected: true,
  });
  useEffect(() => {
    const leaving = new AbortController();
    const update = (change: Partial<Following>) =>
      setState((old) => {
        const next = { ...old, ...change };
        return next.text === old.text ? next : { ...next, at: Date.now() };
      });
    follow(run.id, update, onEnd, leaving.signal).catch((error: unknown) => update({ error }));
    return () => leaving.abort();
  }, [run.id]);
  return state;
}

async function follow(
  id: string,
  update: (change: Partial<Following>) => void,
  onEnd: (run: Run) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      const options = { ...ofRun(id), parseAs: "stream", signal } as const;
      const body = await answer(server.GET("/v1/runs/{run_id}/events", options));
      const events = body
        ?.pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream());
      const reader = events?.getReader();
      const next = async () => (await reader?.read().catch(() => undefined))?.value;
      // Each stream opens with the whole text so far.
      for (let text = "", event; (event = await next());) {
        if (event.event === "run") {
          const run = JSON.parse(event.data) as Run;
          if (!isLive(run)) return await onEnd(run);
          [text, failures] = [run.output, 0];
        } else if (event.event === "delta")
          text += (JSON.parse(event.data) as { text: string }).text;
        else if (event.event === "reset") text = "";
        update({ text, isConnected: true });
      }
    } catch (error) {
      if (!isPassing(error)) throw error;
    }
    update({ isConnected: false });
    await new Promise((done) => setTimeout(done, Math.min(500 * 2 ** failures, LONGEST_PAUSE)));
  }
}
