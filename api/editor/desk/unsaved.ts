/** Edits that the server does not have yet. They wait in the browser, and are sent when it can be. */

import { api } from "../lib/api";
import { codeOf, isPassing } from "../lib/server";
import { storage } from "../lib/session";
import type { Storage } from "../lib/storage";
import { lastShared, mergeParagraphs } from "../text/merging";

const OPENING = "unsaved:";
// A newer entry belongs to a tab that is about to send it.
const LEFT_BEHIND = 15_000;
const MOST_SENT = 4;

export interface UnsavedEdit {
  text: string;
  at: number;
  /** The text that it was made from. Left out, the output of its run. */
  base?: string;
  /** The last texts that were sent. The server may have one, though no answer came. */
  sent?: string[];
  /** It is only to be kept among the versions. */
  isAside?: boolean;
  /** The code of the error that its last sending met. */
  problem?: string;
}

/** `owner` is a story's id or a run's. */
export const unsavedKey = (owner: string, tab: string): string => `${OPENING}${owner}:${tab}`;
export const setAsideKey = (story: string): string => `setAside:${story}`;
export const withSent = (sent: string[] = [], text: string): string[] =>
  [...sent.filter((each) => each !== text), text].slice(-MOST_SENT);
const ownerOf = (key: string) => key.split(":")[1] ?? "";

export const unsavedEdits = (store: Storage): [string, UnsavedEdit][] =>
  store.followKeys(OPENING).map((key) => [key, store.load(key) as UnsavedEdit]);

/** The keys that an open desk of this tab sends by itself. */
export const heldKeys = new Set<string>();
const turns = new Map<string, Promise<unknown>>();

/** A story's requests go one after another, as each names the version that the last one made. */
export function inTurn<Result>(owner: string, job: () => Promise<Result>): Promise<Result> {
  const result = (turns.get(owner) ?? Promise.resolve()).then(job);
  turns.set(
    owner,
    result.catch(() => undefined),
  );
  return result;
}

interface Which {
  /** Only what no open tab is likely to send, and what has not been refused. */
  onlyOld?: boolean;
  /** Only what may belong to this story. */
  story?: string;
  /** Also what this tab's desk would send by itself. */
  evenHeld?: boolean;
}

export async function sendUnsaved({ onlyOld, story = "", evenHeld }: Which = {}): Promise<void> {
  const store = storage.peek();
  await turns.get(story);
  for (const [key, { at, problem }] of unsavedEdits(store).sort(([, a], [, b]) => b.at - a.at)) {
    const isOthers = story && ownerOf(key).startsWith("story_") && ownerOf(key) !== story;
    const isDue = problem ? problem === "offline" : Date.now() - at > LEFT_BEHIND;
    if (isOthers || (heldKeys.has(key) && !evenHeld) || (onlyOld && !isDue)) continue;
    await inTurn(ownerOf(key), () => send(store, key));
  }
}

async function send(store: Storage, key: string): Promise<void> {
  const edit = store.load(key) as UnsavedEdit | null;
  if (!edit || store.isClosed) return;
  let left: UnsavedEdit | null = null;
  try {
    await deliver(store, ownerOf(key), edit);
  } catch (error) {
    const isWorthAnotherTry = isPassing(error) || codeOf(error) === "version_conflict";
    left = {
      ...edit,
      sent: withSent(edit.sent, edit.text),
      problem: isWorthAnotherTry ? "offline" : codeOf(error),
    };
  }
  // Its tab may have typed on meanwhile.
  if ((store.load(key) as UnsavedEdit | null)?.text === edit.text) store.save(key, left);
}

async function deliver(store: Storage, owner: string, edit: UnsavedEdit): Promise<void> {
  const run = owner.startsWith("story_") ? undefined : await api.run(owner);
  const story = await api.story(run?.story_id ?? owner);
  if (story.text === edit.text) return;
  let text: string | null = edit.text;
  if (edit.isAside || (run && story.version && run.id !== story.run_id)) text = null;
  else if (story.version) {
    const base = lastShared(edit.base ?? run?.output ?? "", edit.sent ?? [], story.text);
    text = mergeParagraphs(base, edit.text, story.text);
  }
  // What was typed before a sign-off must not undo it unseen.
  const isOvertaken = story.sign_off && Date.parse(story.sign_off.at) > edit.at;
  if (text === null || isOvertaken) {
    await api.setAside(story.id, edit.text);
    store.save(setAsideKey(story.id), true);
  } else await api.saveText(story.id, { text, base_version: story.version });
}
