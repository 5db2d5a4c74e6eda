/** The editor's own addresses. They hold ids and no text, as the browser's history keeps them. */

import { signal } from "@preact/signals";

export interface Address {
  path: string;
  query: URLSearchParams;
  /** The user has come back to it, with Back, Forward or a reload. */
  isReturn: boolean;
  /** New for each visit, so that a page is made afresh. */
  visit: number;
}

let visits = 0;

function current(): Address {
  const [path = "", query] = location.hash.slice(1).split("?");
  const isReturn = history.state !== null;
  history.replaceState({}, "");
  return { path, query: new URLSearchParams(query), isReturn, visit: ++visits };
}

export const address = signal(current());
export const reloadPage = (): void => void (address.value = current());
export const go = (link: string): void => location.assign(link);

// A page fetches its content first, so the browser's own attempt would come too early.
history.scrollRestoration = "manual";
addEventListener("hashchange", reloadPage);

const linkTo = (kind: string) => (id: string) => `#/${kind}/${encodeURIComponent(id)}`;
export const links = {
  story: linkTo("stories"),
  run: linkTo("runs"),
  author: linkTo("edit"),
  batch: linkTo("batches"),
  comparison: linkTo("compare"),
  /** With `from`, the form opens with that story's or run's sources and inputs. */
  form: (id: string, from?: string) => linkTo("recipes")(id) + (from ? `?from=${from}` : ""),
};
