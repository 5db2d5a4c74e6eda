/** Text that has been typed and not sent. Each tab has its own, and can take up another's. */

import { useEffect, useState } from "preact/hooks";
import { storage } from "./session";
import { randomId } from "./storage";

export interface Unsent<Value> {
  key: string;
  /** Null while nothing has been typed. */
  value: Value | null;
  /** Null forgets it. */
  update: (change: (old: Value | null) => Value | null) => void;
  /** What other tabs hold for the same page, or have left behind. */
  others: () => [key: string, value: Value][];
  takeUp: (key: string) => void;
}

/** Its keys are `name` itself, or that with a colon and more. `ownKey` chooses one of them. */
export function useUnsent<Value>(name: string, ownKey?: string): Unsent<Value> {
  const [store] = useState(storage.value);
  const [, redraw] = useState({});
  const newKey = () => `${name}:${randomId()}`;
  const [own] = useState(() => {
    const key = ownKey ?? store.ofTab(name) ?? newKey();
    return { key, value: store.load(key) as Value | null };
  });

  function set(key: string, value: Value | null) {
    Object.assign(own, { key, value });
    store.setOfTab(name, key);
    store.save(key, value);
    redraw({});
  }

  // A copied tab shares its key at first. When the other writes, this one moves to a new key.
  const { key } = own;
  useEffect(() => {
    const stop = store.watch(key, () => {
      if (store.load(key) !== null) set(newKey(), own.value);
    });
    return stop;
  }, [key]);

  return {
    ...own,
    update: (change) => set(own.key, change(own.value)),
    others: () =>
      store
        .followKeys(name)
        .filter((each) => each !== own.key && (each === name || each.startsWith(`${name}:`)))
        .map((each) => [each, store.load(each) as Value]),
    takeUp: (other) => set(other, store.load(other) as Value | null),
  };
}
