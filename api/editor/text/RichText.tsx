/** A draft to read, not to edit. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { DOMSerializer } from "prosemirror-model";
import { read } from "./reading";
import { schema } from "./schema";

export function RichText({ text, lang }: { text: string; lang?: string | null }) {
  const place = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { content } = read(text).doc;
    place.current?.replaceChildren(DOMSerializer.fromSchema(schema).serializeFragment(content));
  }, [text]);
  return <article class="copy" lang={lang ?? undefined} ref={place} translate={false} />;
}

/** The words of a draft, with an empty line between its blocks. */
export function wordsOf(markdown: string): string {
  const { doc } = read(markdown);
  return doc.textBetween(0, doc.content.size, "\n\n");
}

export function htmlOf(markdown: string): string {
  const box = document.createElement("div");
  box.append(DOMSerializer.fromSchema(schema).serializeFragment(read(markdown).doc.content));
  return box.innerHTML;
}
