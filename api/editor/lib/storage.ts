/** What this browser keeps. A value that it refuses is held in memory, and the user is warned. */

import { signal } from "@preact/signals";
import * as files from "idb-keyval";

const PREFIX = "recipe-engine:";
// These belong to the browser. All else belongs to a workspace.
const SHARED = ["language", "session"];

const refused = new Map<string, unknown>();
const filesInMemory = new Map<string, File>();
export const isFull = signal(false);
const changes = signal(0);

export class Storage {
  readonly #prefix: string;
  #isClosed = false;

  /** What was kept before a server had workspaces goes with `default`, as its runs do. */
  constructor(workspace: string) {
    this.#prefix = workspace === "default" ? PREFIX : `recipe-engine@${workspace}:`;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Null if there is none. */
  load(key: string): unknown {
    const place = this.#prefix + key;
    try {
      return refused.get(place) ?? JSON.parse(localStorage.getItem(place) ?? "null");
    } catch {
      return null;
    }
  }

  /** Null removes the value. */
  save(key: string, value: unknown): void {
    if (this.#isClosed) return;
    const place = this.#prefix + key;
    refused.delete(place);
    try {
      if (value === null) localStorage.removeItem(place);
      else localStorage.setItem(place, JSON.stringify(value));
    } catch {
      if (value !== null) refused.set(place, value);
    }
    isFull.value = refused.size > 0;
    changes.value = changes.peek() + 1;
  }

  /** As `keys`, and a component that calls this is drawn again whenever the storage changes. */
  followKeys(opening: string): string[] {
    changes.valueOf();
    return this.keys(opening);
  }

  keys(opening = ""): string[] {
    const places = new Set(refused.keys());
    attempt(() => Object.keys(localStorage).forEach((place) => places.add(place)));
    return [...places]
      .filter((place) => place.startsWith(this.#prefix + opening))
      .map((place) => place.slice(this.#prefix.length))
      .filter((key) => !SHARED.includes(key));
  }

  /** Calls back when another tab changes the value. Gives the function that ends this. */
  watch(key: string, onChange: () => void): () => void {
    const listener = (event: StorageEvent) => event.key === this.#prefix + key && onChange();
    addEventListener("storage", listener);
    return () => removeEventListener("storage", listener);
  }

  /** A short value for this tab alone, which outlives a reload. */
  ofTab(key: string): string | null {
    return attempt(() => sessionStorage.getItem(this.#prefix + key)) ?? null;
  }

  setOfTab(key: string, value: string): void {
    attempt(() => sessionStorage.setItem(this.#prefix + key, value));
  }

  keepFile(key: string, file: File): void {
    if (this.#isClosed) return;
    filesInMemory.set(this.#prefix + key, file);
    void quietly(() => files.set(this.#prefix + key, file));
  }

  async file(key: string): Promise<File | undefined> {
    const place = this.#prefix + key;
    return filesInMemory.get(place) ?? quietly(() => files.get<File>(place));
  }

  dropFile(key: string): void {
    filesInMemory.delete(this.#prefix + key);
    void quietly(() => files.del(this.#prefix + key));
  }

  /** From now on nothing is written, whatever is still under way. */
  close(): void {
    this.#isClosed = true;
    filesInMemory.clear();
  }

  async erase(): Promise<void> {
    for (const key of this.keys()) this.save(key, null);
    this.close();
    const places = (await quietly(() => files.keys<string>())) ?? [];
    await quietly(() => files.delMany(places.filter((place) => place.startsWith(this.#prefix))));
  }
}

// A browser may allow this site no storage at all.
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
const quietly = async <Result>(action: () => Promise<Result>) =>
  attempt(action)?.catch(() => undefined);

export const shared = new Storage("default");

// `crypto.randomUUID` exists only on HTTPS and localhost.
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

addEventListener("storage", () => (changes.value += 1));
addEventListener("beforeunload", (event) => refused.size > 0 && event.preventDefault());
