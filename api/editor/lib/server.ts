/** Makes every request to the server. The types come from its OpenAPI document. */

import { signal } from "@preact/signals";
import createClient from "openapi-fetch";
import type { components, paths } from "../build/server";
import { language } from "../words";
import { session, storage } from "./session";
import { randomId } from "./storage";

export type Schema = components["schemas"];

export class ApiError extends Error {
  readonly code: string;
  readonly details: Record<string, unknown>;

  /** The code is `offline` if the server gave no answer. */
  constructor({ code, message = "", ...details }: { code: string; message?: string }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export const codeOf = (error: unknown): string =>
  error instanceof ApiError ? error.code : "unknown";
export const needsKey = (error: unknown): boolean =>
  ["key_required", "invalid_key"].includes(codeOf(error));
/** The same request may well succeed later. */
export const isPassing = (error: unknown): boolean =>
  needsKey(error) || ["offline", "database_unavailable", "internal_error"].includes(codeOf(error));
export const isKeyRefused = signal(false);

async function send(request: Request): Promise<Response> {
  const [{ key }, store] = [session.peek(), storage.peek()];
  const isOwnKey = !request.headers.has("Authorization");
  if (key && isOwnKey) request.headers.set("Authorization", `Bearer ${key}`);
  request.headers.set("Accept-Language", language.peek());
  request.headers.set("Prefer", "plain-messages");
  const response = await fetch(request, { cache: "no-store" });
  // Its caller would show or store the answer under the wrong workspace.
  if (store !== storage.peek()) throw new ApiError({ code: "offline" });
  if (response.ok) return response;
  // Any other shape comes from a proxy that cannot reach the server.
  const refusal = (await response.json().catch(() => null)) as Partial<Schema["ErrorBody"]> | null;
  const error = new ApiError(refusal?.error ?? { code: "offline" });
  if (needsKey(error) && isOwnKey && key === session.peek().key) isKeyRefused.value = true;
  throw error;
}

export const server = createClient<paths>({ fetch: send });

/** The body of an answer. Whatever goes wrong is an `ApiError`. */
export async function answer<Data>(request: Promise<{ data?: Data }>): Promise<Data> {
  try {
    return (await request).data as Data;
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError({ code: "offline" });
  }
}

type KeyHeader = Record<"idempotency-key", string>;

/** Until an answer comes, the same request has the same key, and so is paid for once. */
export async function once<Data>(
  path: string,
  order: object,
  request: (header: KeyHeader) => Promise<{ data?: Data }>,
): Promise<Data> {
  const [store, slot, content] = [storage.peek(), `sending:${path}`, JSON.stringify(order)];
  const earlier = store.load(slot) as { digest: number; key: string } | null;
  // A digest, so that no second copy of a pasted source is left here.
  const digest = digestOf(content);
  const key = earlier?.digest === digest ? earlier.key : randomId();
  store.save(slot, { digest, key });
  try {
    const made = await answer(request({ "idempotency-key": key }));
    store.save(slot, null);
    return made;
  } catch (error) {
    if (!isPassing(error)) store.save(slot, null);
    throw error;
  }
}

// If two requests should share one, the server refuses the second key, and a new one is made.
const digestOf = (text: string) =>
  Array.from(text).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);

/** The options of a request that sends a form with files. */
export function multipart(fields: Record<string, File | string | string[]>) {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) if (value) form.append(name, value);
  }
  return { body: form as never };
}

export async function download(
  request: Promise<{ data?: Blob; response: Response }>,
): Promise<void> {
  const content = await answer(request);
  const header = (await request).response.headers.get("Content-Disposition") ?? "";
  saveFile(content, decodeURIComponent(/filename\*=utf-8''([^;]+)/i.exec(header)?.[1] ?? ""));
}

const TIME_TO_DOWNLOAD = 60_000;

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_DOWNLOAD);
}
