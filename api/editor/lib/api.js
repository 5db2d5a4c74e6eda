/** Every request to the server. See docs/http.md. */

import { language } from "../words/index.js";
import { session } from "./session.js";
import { eventsIn } from "./sse.js";
import { load, save } from "./storage.js";

/**
 * The server's records, as /openapi.json describes them.
 * @typedef {Record<string, any>} Recipe
 * @typedef {Record<string, any>} Run
 * @typedef {Record<string, any>} Finding
 */

export class ApiError extends Error {
  /** @param {{code: string, message?: string}} error `offline` if the server gave no answer. */
  constructor({ code, message = "", ...details }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export const needsKey = (error) => ["key_required", "invalid_key"].includes(error.code);
let reportKey = () => {};

/** Calls back whenever the server refuses the session's key, or its lack of one. */
export function onKeyRefused(listener) {
  reportKey = listener;
}

/**
 * The one place that calls `fetch`.
 * @template T
 * @param {string} path
 * @param {{method?: string, body?: object, headers?: object, key?: string, signal?: AbortSignal}}
 *   options
 * @param {(response: Response) => Promise<T>} [read]
 * @returns {Promise<T>}
 */
async function request(path, options = {}, read = (reply) => reply.json()) {
  const { method = options.body ? "POST" : "GET", key = session().key, signal } = options;
  const { name: workspace } = session();
  let { body, headers = {} } = options;
  headers = { ...headers, "Accept-Language": language() };
  if (key) headers = { ...headers, Authorization: `Bearer ${key}` };
  if (body && !(body instanceof FormData)) {
    headers = { ...headers, "Content-Type": "application/json" };
    body = JSON.stringify(body);
  }
  const response = await connected(fetch(`/v1${path}`, { method, body, headers, signal }), signal);
  // Its caller would store the answer under the wrong workspace.
  if (workspace !== session().name) throw new ApiError({ code: "offline" });
  if (response.ok) return connected(read(response), signal);
  const refusal = await response.json().catch(() => null);
  // Any other shape comes from a proxy that cannot reach the server.
  const error = new ApiError(
    refusal?.error ?? { code: "offline", message: `HTTP ${response.status}` },
  );
  if (needsKey(error) && key === session().key) reportKey();
  throw error;
}

function connected(promise, signal) {
  return promise.catch(() => {
    throw signal?.aborted ? signal.reason : new ApiError({ code: "offline" });
  });
}

/** Starts a run. Until an answer comes, the same request has the same key, and is paid for once. */
async function spend(path, order) {
  const slot = `sending:${path}`;
  const content = JSON.stringify(order);
  const earlier = load(slot);
  const key = earlier?.content === content ? earlier.key : randomKey();
  save(slot, { content, key });
  const headers = { "Idempotency-Key": key };
  try {
    const run = await request(path, { body: { ...order, background: true }, headers });
    save(slot, null);
    return run;
  } catch (error) {
    if (error.code !== "offline" && !needsKey(error)) save(slot, null);
    throw error;
  }
}

// `crypto.randomUUID` exists only on HTTPS and localhost.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function fileName(response) {
  const header = response.headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=utf-8''([^;]+)/i.exec(header);
  return encoded ? decodeURIComponent(encoded[1]) : (/filename="([^"]+)"/.exec(header)?.[1] ?? "");
}

const recipe = (id) => `/recipes/${encodeURIComponent(id)}`;
const run = (id) => `/runs/${encodeURIComponent(id)}`;
const source = (id) => `/sources/${encodeURIComponent(id)}`;
const remove = (path) => request(path, { method: "DELETE" }, async () => {});

export const api = {
  workspace: (key) => request("/workspace", { key }),
  recipes: (signal) => request("/recipes", { signal }),
  recipe: (id, signal) => request(recipe(id), { signal }),
  compose: (id, body, signal) => request(`${recipe(id)}/compose`, { body, signal }),
  source: (id, signal) => request(source(id), { signal }),
  runs: (query, signal) => request(`/runs?${new URLSearchParams(query)}`, { signal }),
  run: (id, signal) => request(run(id), { signal }),
  start: (recipeId, order) => spend(`${recipe(recipeId)}/runs`, order),
  revise: (id, revision) => spend(`${run(id)}/revisions`, revision),
  cancel: (id) => request(`${run(id)}/cancel`, { body: {} }),
  check: (id, draft, judge, signal) =>
    request("/checks", { body: { draft, run_id: id, judge }, signal }),
  deleteRun: (id) => remove(run(id)),
  deleteSource: (id) => remove(source(id)),
  yaml: (id, signal) => request(`${recipe(id)}/yaml`, { signal }),
  preview: (yaml, signal) => request("/recipes/preview", { body: { yaml }, signal }),
  saveRecipe: (id, body) => request(recipe(id), { method: "PUT", body }),
  rollBack: (id, body) => request(`${recipe(id)}/rollback`, { body }),
  saves: (id, query, signal) =>
    request(`${recipe(id)}/versions?${new URLSearchParams(query)}`, { signal }),

  /** @param {File} file */
  upload(file) {
    const body = new FormData();
    body.append("file", file);
    return request("/sources", { body });
  },

  /** @returns {Promise<File>} */
  exported(body, signal) {
    const asFile = async (response) => {
      const content = await response.blob();
      return new File([content], fileName(response), { type: content.type });
    };
    return request("/exports", { body, signal }, asFile);
  },

  /** A run's events, until the run or the connection ends. */
  async *events(id, lastEventId, signal) {
    const headers = lastEventId ? { "Last-Event-ID": lastEventId } : {};
    const body = await request(
      `${run(id)}/events`,
      { headers, signal },
      async (reply) => reply.body,
    );
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    yield* eventsIn(() => connected(reader.read(), signal));
  },
};
