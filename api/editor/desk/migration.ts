/** Takes over what release 6b1a3d7 kept in the browser. It knew runs, and no stories. */

import { api } from "../lib/api";
import { codeOf } from "../lib/server";
import type { Storage } from "../lib/storage";
import { unsavedKey, type UnsavedEdit } from "./unsaved";

export async function migrateStorage(store: Storage): Promise<void> {
  // The old value goes first, as a full store has no room for both.
  const take = (key: string): [string, unknown] => {
    const value = store.load(key);
    store.save(key, null);
    return [key.slice(key.indexOf(":") + 1), value];
  };
  const keep = (run: string, name: string, edit: UnsavedEdit) =>
    store.save(unsavedKey(run, name), edit);
  for (const [run, text] of store.keys("edits:").map(take)) {
    keep(run, "edit", { text: text as string, at: 1 });
  }
  for (const [run, texts] of store.keys("aside:").map(take)) {
    (texts as UnsavedEdit[]).forEach(({ text }, n) =>
      keep(run, `${n}`, { text, at: 0, isAside: true }),
    );
  }
  // Each is a copy of a form or a note, which is kept too.
  for (const key of store.keys("sending:")) {
    if (Object.hasOwn(store.load(key) ?? {}, "content")) take(key);
  }
  for (const key of store.keys("note:run_")) {
    const run = key.slice("note:".length);
    try {
      const { story_id: story } = await api.run(run);
      store.save(`note:${story}:${run}`, take(key)[1]);
    } catch (error) {
      if (codeOf(error) !== "run_not_found") return;
      // With no draft to revise, its words can still be read and saved.
      const { note } = take(key)[1] as { note: string };
      if (note) keep(run, "note", { text: note, at: 0, isAside: true });
    }
  }
}
