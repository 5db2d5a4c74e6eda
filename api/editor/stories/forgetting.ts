/** What is deleted on the server must not stay in this browser. */

import { forgetFormOf, formsIn } from "../form/entries";
import { storage } from "../lib/session";

export function forgetStory(id: string, runs: { id: string }[] = []): void {
  const [store, ids] = [storage.peek(), [id, ...runs.map((run) => run.id)]];
  for (const key of store.keys()) if (ids.some((each) => key.includes(each))) store.save(key, null);
  for (const run of runs) forgetFormOf(store, run.id);
}

export function forgetSource(id: string): void {
  const store = storage.peek();
  for (const [key, entries] of formsIn(store)) {
    store.save(key, { ...entries, sources: entries.sources.filter((each) => each.id !== id) });
  }
}
