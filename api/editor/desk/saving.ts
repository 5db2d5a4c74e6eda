/** Keeps an editor's text and its story on the server the same. */

import { batch, signal, type Signal } from "@preact/signals";
import { api, type Story } from "../lib/api";
import { ApiError, codeOf, isPassing, type Schema } from "../lib/server";
import { editJudge, KEEP_NOW, storage } from "../lib/session";
import { randomId } from "../lib/storage";
import type { RichEditor, Snapshot } from "../text/editor";
import { lastShared, mergeParagraphs } from "../text/merging";
import { isModel } from "../words/names";
import { heldKeys, inTurn, sendUnsaved, unsavedKey, withSent, type UnsavedEdit } from "./unsaved";

const KEEP_PAUSE = 250;
const SEND_PAUSE = 1000;
// A server may be set to have a provider's model judge every save, and each call is paid for.
const PAID_SEND_PAUSE = 3000;
const LONGEST_UNSENT = 15_000;
const RETRY_PAUSE = 4000;
// Saves replace each other for this long, unless one takes away more than a sentence or so.
const ONE_VERSION = 120_000;
const MOST_LOST = 200;

export type SaveState = "saved" | "unsaved" | "saving" | "failed" | "conflict";
export type Changes = Omit<Schema["EditRequest"], "text" | "base_version">;

export class Saver {
  /** The version that the editor's text goes on from. */
  readonly story: Signal<Story>;
  /** The editor's text, as of the last pause in typing. */
  readonly text: Signal<string>;
  readonly state = signal<SaveState>("saved");
  readonly error = signal<unknown>(null);
  /** A newer version that changes the same paragraph as the editor's text. */
  readonly theirs = signal<Story | null>(null);
  /** Someone's edits have been joined with the editor's. */
  readonly joined = signal<Story | null>(null);

  readonly #editor: RichEditor;
  readonly #onChecked: (on: Snapshot) => void;
  readonly #store = storage.peek();
  readonly #key: string;
  readonly #closing = new AbortController();
  /** The editor's text when it was last the story's. */
  #snapshot: Snapshot;
  /** Written since then. The server may hold one of them, from another tab or an unanswered save. */
  #ownTexts: string[] = [];
  #sent?: string[];
  #series?: { version: number; since: number };
  #unsentSince?: number;
  #keepTimer?: number;
  #sendTimer?: number;

  constructor(story: Story, editor: RichEditor, onChecked: (on: Snapshot) => void) {
    [this.story, this.text] = [signal(story), signal(story.text)];
    [this.#editor, this.#onChecked, this.#snapshot] = [editor, onChecked, editor.snapshot()];
    heldKeys.add((this.#key = unsavedKey(story.id, randomId())));
    addEventListener(KEEP_NOW, () => this.#keep(), this.#closing);
    // The edits would wait in this browser, where no colleague can see them.
    const warn = (event: Event) =>
      editor.snapshot().text !== this.story.value.text && event.preventDefault();
    addEventListener("beforeunload", warn, this.#closing);
    addEventListener("online", () => this.#sendIn(0), this.#closing);
  }

  edited(): void {
    if (this.state.value === "saved") this.state.value = "unsaved";
    clearTimeout(this.#keepTimer);
    this.#keepTimer = setTimeout(() => this.#keep(), KEEP_PAUSE);
    const pause = isModel(editJudge.value) ? PAID_SEND_PAUSE : SEND_PAUSE;
    this.#unsentSince ??= Date.now();
    this.#sendIn(Math.min(pause, this.#unsentSince + LONGEST_UNSENT - Date.now()));
  }

  /** Saves now. With `changes`, even empty ones, a text that is already saved is checked anew. */
  save(changes?: Changes): Promise<void> {
    return this.#inTurn(() => this.#save(changes));
  }

  /** Makes a request about the saved text, and shows the story that it gives. */
  change(request: (story: Story) => Promise<Story>): Promise<void> {
    return this.#inTurn(async () => {
      await this.#save();
      await this.#follow(await request(this.story.value));
    });
  }

  refresh(): Promise<void> {
    return this.#inTurn(async () => this.#follow(await api.story(this.story.value.id)));
  }

  /** The text before it stays a version of its own. */
  restore(text: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#save();
      this.#series = undefined;
      this.#editor.setText(text);
      await this.#save();
      this.#series = undefined;
    });
  }

  /** Whichever text gives way is kept among the versions. */
  resolve(kept: "mine" | "theirs"): Promise<void> {
    return this.#inTurn(async () => {
      const theirs = this.theirs.value;
      if (!theirs) return;
      if (kept === "theirs") {
        await api.setAside(theirs.id, this.#editor.snapshot().text);
        this.#editor.setText(theirs.text);
      }
      this.theirs.value = null;
      this.#goOnFrom(theirs);
      await this.#save();
    });
  }

  /** `isGone` drops what is unsaved, for a story that has been deleted. */
  close(isGone = false): void {
    if (this.#closing.signal.aborted) return;
    this.#keep();
    this.#closing.abort();
    clearTimeout(this.#sendTimer);
    if (isGone) this.#store.save(this.#key, null);
    const { id } = this.story.value;
    void inTurn(id, () => Promise.resolve(heldKeys.delete(this.#key)));
    void sendUnsaved({ story: id });
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    return inTurn(this.story.value.id, job);
  }

  #sendIn(delay: number): void {
    clearTimeout(this.#sendTimer);
    if (this.#closing.signal.aborted) return;
    // A failure is shown by `state` and `error`.
    this.#sendTimer = setTimeout(() => void this.save().catch(() => undefined), delay);
  }

  #keep(): void {
    clearTimeout(this.#keepTimer);
    const [{ text }, base] = [this.#editor.snapshot(), this.story.value.text];
    const edit: UnsavedEdit = { text, base, sent: this.#sent, at: Date.now() };
    const isSaved = text === base && this.#sent === undefined;
    if (!isSaved && text !== this.#ownTexts.at(-1))
      this.#ownTexts = [...this.#ownTexts.slice(-50), text];
    this.#store.save(this.#key, isSaved ? null : edit);
    this.text.value = text;
  }

  async #save(changes?: Changes): Promise<void> {
    if (this.theirs.value || this.#store.isClosed) throw new ApiError({ code: "unsaved" });
    // Half-converted Japanese is not worth saving.
    await this.#editor.idle();
    clearTimeout(this.#sendTimer);
    this.#unsentSince = undefined;
    const [snapshot, base] = [this.#editor.snapshot(), this.story.value];
    if (snapshot.text === base.text && !changes && this.#sent === undefined) {
      return this.#settle(base, snapshot);
    }
    const series = this.#series;
    const replace =
      series?.version === base.version &&
      Date.now() - series.since < ONE_VERSION &&
      lostBetween(base.text, snapshot.text) <= MOST_LOST;
    // With no connection, the last word stays "not saved" until a try has succeeded.
    if (this.state.value !== "failed") this.state.value = "saving";
    this.#sent = withSent(this.#sent, snapshot.text);
    this.#keep();
    try {
      const edit = { ...changes, text: snapshot.text, base_version: base.version, replace };
      const saved = await api.saveText(base.id, edit).catch((error: unknown) => {
        if (codeOf(error) !== "version_conflict") throw error;
      });
      if (saved) {
        if (saved.version !== base.version) {
          this.#series = { version: saved.version, since: replace ? series.since : Date.now() };
        }
        return await this.#settle(saved, snapshot);
      }
      await this.#join(await api.story(base.id));
    } catch (error) {
      this.#failed(error, snapshot.text === base.text && changes !== undefined);
      throw error;
    }
    return this.#save(changes);
  }

  #failed(error: unknown, isTextSaved: boolean): void {
    if (isTextSaved || !isPassing(error)) this.#sent = undefined;
    if (isPassing(error) || isTextSaved) this.#sendIn(isTextSaved ? 0 : RETRY_PAUSE);
    batch(() => {
      this.error.value = isTextSaved ? null : error;
      this.state.value = isTextSaved ? "unsaved" : "failed";
    });
    this.#keep();
  }

  async #join(theirs: Story): Promise<void> {
    await this.#editor.idle();
    const base = lastShared(this.story.value.text, this.#ownTexts, theirs.text);
    if (theirs.text !== base) {
      const text = mergeParagraphs(base, this.#editor.snapshot().text, theirs.text);
      if (text === null) {
        [this.theirs.value, this.state.value] = [theirs, "conflict"];
        return;
      }
      this.#editor.setText(text);
      this.joined.value = theirs;
    }
    this.#goOnFrom(theirs);
  }

  #goOnFrom(story: Story): void {
    [this.story.value, this.#sent, this.#series] = [story, undefined, undefined];
  }

  /** Takes a story from the server, unless that would replace something unsaved. */
  async #follow(story: Story): Promise<void> {
    await this.#editor.idle();
    const base = this.story.value;
    if (this.theirs.value || JSON.stringify(story) === JSON.stringify(base)) return;
    if (story.text === base.text && this.#snapshot.text === base.text) {
      return this.#settle(story, this.#snapshot);
    }
    if (this.#editor.snapshot().text !== base.text) return;
    this.#editor.setText(story.text);
    await this.#settle(story, this.#editor.snapshot());
  }

  async #settle(story: Story, on: Snapshot): Promise<void> {
    [this.#snapshot, this.#sent] = [on, undefined];
    const isNewer = story.version !== this.story.value.version;
    if (isNewer) this.#ownTexts = this.#ownTexts.slice(this.#ownTexts.indexOf(on.text) + 1);
    this.story.value = story;
    this.#keep();
    await this.#editor.idle();
    this.#onChecked(on);
    const isSaved = this.#editor.snapshot().text === story.text;
    batch(() => {
      this.error.value = null;
      this.state.value = isSaved ? "saved" : "unsaved";
    });
  }
}

/** How much of a text lies between the start and the end that it shares with a later one. */
function lostBetween(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let shared = 0;
  while (shared < most && before[shared] === after[shared]) shared++;
  for (let n = 1; shared < most && before.at(-n) === after.at(-n); n++) shared++;
  return before.length - shared;
}
