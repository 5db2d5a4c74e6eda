/** Who is signed in. A tab's key and its share of the storage always change together. */

import { signal } from "@preact/signals";
import type { Schema } from "./server";
import { shared, Storage } from "./storage";

export interface Session {
  name: string;
  role: Schema["Workspace"]["role"];
  key: string | null;
  label?: string;
}

/** On a server that has no keys. */
const OPEN: Session = { name: "default", role: "admin", key: null };
const stored = () => (shared.load("session") as Session | null) ?? OPEN;

export const session = signal(stored());
export const storage = signal(new Storage(session.value.name));
/** Who judges edits on this server. Null until it has said. */
export const editJudge = signal<string | null>(null);
export const isAuthor = (): boolean => session.value.role !== "writer";

/** Whatever holds typed text in memory alone listens for this, and stores it at once. */
export const KEEP_NOW = "recipe-engine:keep";
export const keepNow = (): void => void dispatchEvent(new Event(KEEP_NOW));

function adopt(): void {
  const [before, now] = [session.value, stored()];
  if (now.name !== before.name || (before.key && !now.key) || storage.value.isClosed) {
    // After a sign-out, nothing may be written back.
    if (now.key) keepNow();
    storage.value.close();
    storage.value = new Storage(now.name);
  }
  session.value = now;
}

/** It is kept, so that a page opened with no connection still finds its workspace's text. */
export function enter({ name, role, label }: Omit<Session, "key">, key: string | null): void {
  shared.save("session", key === null && name === OPEN.name ? null : { name, role, label, key });
  adopt();
}

export async function leave(): Promise<void> {
  await storage.value.erase();
  enter(OPEN, null);
}

/** The name that stands beside this person's edits, acceptances and sign-offs. */
export const ownName = (): string =>
  (storage.value.load("name") as string | null) ?? session.value.label ?? "";

shared.watch("session", adopt);
addEventListener("pagehide", keepNow);
addEventListener("blur", keepNow);
document.addEventListener("visibilitychange", keepNow);
