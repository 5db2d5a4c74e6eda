/** Hooks for what comes from the server. */

import { useEffect, useRef, useState } from "preact/hooks";

export interface Loaded<Data> {
  data?: Data;
  error?: unknown;
  /** `data` belongs to earlier inputs, and newer data is on its way. */
  isStale: boolean;
  reload: () => void;
}
interface Timing<Data> {
  /** Waits for a pause in typing. */
  delay?: number;
  /** Asks again every few seconds for as long as this holds. */
  repeatWhile?: (data: Data) => boolean;
}

export const TYPING_PAUSE = 300;
const REPEAT_PAUSE = 1500;

/** Fetches anew when `inputs` change. An answer to earlier ones is dropped. */
export function useLoad<Data>(
  fetch: () => Promise<Data>,
  inputs: unknown[] = [],
  { delay = 0, repeatWhile }: Timing<Data> = {},
): Loaded<Data> {
  const key = JSON.stringify(inputs);
  const [state, setState] = useState<{ data?: Data; error?: unknown; key?: string }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    let repeats = false;
    let timer = setTimeout(() => void load(), delay);
    async function load() {
      try {
        const data = await fetch();
        repeats = repeatWhile?.(data) ?? false;
        if (isCurrent) setState({ data, key });
      } catch (error) {
        if (isCurrent)
          setState((old) => ({ data: old.key === key ? old.data : undefined, error, key }));
      }
      if (isCurrent && repeats) timer = setTimeout(() => void load(), REPEAT_PAUSE);
    }
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key, tries]);
  return { ...state, isStale: state.key !== key, reload: () => setTries((n) => n + 1) };
}

export interface Action {
  /** Does nothing while an earlier call is under way. */
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  error?: unknown;
}

export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; error?: unknown }>({ isBusy: false });
  const isBusy = useRef(false);
  function run(work: () => Promise<unknown>) {
    if (isBusy.current) return;
    isBusy.current = true;
    setState({ isBusy: true });
    void work()
      .then(
        () => setState({ isBusy: false }),
        (error: unknown) => setState({ isBusy: false, error }),
      )
      .finally(() => (isBusy.current = false));
  }
  return { ...state, run };
}

interface Page<Item> {
  data: Item[];
  next: string | null;
}

export interface Pages<Item> extends Loaded<Page<Item>> {
  count: number;
  more: () => void;
}

/** A list that grows a page at a time. All its pages are fetched anew together, so they agree. */
export function usePages<Item>(
  fetch: (cursor?: string) => Promise<Page<Item>>,
  inputs: unknown[] = [],
  { delay = 0, firstCount = 1 } = {},
): Pages<Item> {
  const key = JSON.stringify(inputs);
  const [wanted, setWanted] = useState({ key, count: firstCount });
  const count = wanted.key === key ? wanted.count : 1;
  async function fetchAll() {
    const all = await fetch();
    for (let n = 1; n < count && all.next; n++) {
      const { data, next } = await fetch(all.next);
      Object.assign(all, { data: [...all.data, ...data], next });
    }
    return all;
  }
  const loaded = useLoad(fetchAll, [key, count], { delay });
  return { ...loaded, count, more: () => setWanted({ key, count: count + 1 }) };
}
