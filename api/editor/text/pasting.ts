/** Cleans what a word processor puts on the clipboard, so that only its visible text comes in. */

interface Policy {
  createHTML: (html: string) => string;
}
const { trustedTypes } = globalThis as {
  trustedTypes?: { createPolicy: (name: string, rules: Policy) => Policy };
};
// The markup goes into a document that runs and loads nothing.
const rules: Policy = { createHTML: (html) => html };
const inert = trustedTypes?.createPolicy("inert-document", rules) ?? rules;

// Deletions under Track Changes, comments, hidden text, and the marks that point to notes.
const UNSEEN = `del, .msoDel, .MsoCommentReference, .MsoCommentText, .msocomanchor, img, script,
  [data-style*="display:none"], [data-style*="mso-hide:all"], [data-style*="mso-element:comment"], rt, rp`;
const MARKS = {
  strong: /(?<!-)font-weight:(bold|[6-9]00)/,
  em: /(?<!-)font-style:italic/,
  s: /text-decoration[\w-]*:[^;]*line-through/,
};

export function cleanPaste(html: string): string {
  // The page's security policy would drop styles before they could be read, and report handlers.
  const safe = html
    .replace(/<(style|head)\b.*?<\/\1>/gis, "")
    .replace(/<[a-z][^>]*>/gi, (tag) => tag.replace(/\s(style|on\w+)=/gi, " data-$1="));
  const page = new DOMParser().parseFromString(inert.createHTML(safe), "text/html");
  const all = (selector: string) => [...page.body.querySelectorAll<HTMLElement>(selector)];
  // What ProseMirror copied needs nothing, and may be a part of a table, which has no body.
  if (all("[data-pm-slice]").length) return safe;

  for (const each of all("[data-style]")) {
    each.dataset.style = each.dataset.style?.replace(/\s*:\s*/g, ":").toLowerCase();
  }
  for (const each of all(UNSEEN)) each.remove();
  // Google Docs wraps everything in one of these.
  for (const each of all('b[id^="docs-internal-guid"]')) {
    each.replaceWith(...each.childNodes);
  }
  for (const span of all("span[data-style]")) {
    for (const [tag, style] of Object.entries(MARKS)) {
      if (style.test(span.dataset.style ?? "")) span.append(moveInto(tag, span));
    }
  }
  // As plain text, the mark would join a figure: 120 and 1 would read 1201.
  for (const each of all("sup, .MsoFootnoteReference")) each.textContent = raised(each.textContent);
  for (const each of all("p.MsoTitle")) each.replaceWith(moveInto("h1", each));
  for (const each of all('p[data-style*="mso-list:l"]')) makeListItem(each);
  for (const each of all("p")) if (!each.textContent.trim()) each.remove();
  return page.body.innerHTML.replaceAll("&nbsp;", " ");
}

const raised = (text: string) => text.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));

function moveInto(tag: string, from: HTMLElement): HTMLElement {
  const element = from.ownerDocument.createElement(tag);
  element.append(...from.childNodes);
  return element;
}

/** Word writes a list as paragraphs, each of which begins with its own bullet or number. */
function makeListItem(paragraph: HTMLElement): void {
  const marker = paragraph.querySelector('[data-style*="mso-list:ignore"]');
  const number = /^\s*(\d+)[.)]\s*$/.exec(marker?.textContent ?? "")?.[1];
  // Markdown has no "(a)" or "①", and the text may refer to them, so they stay as words.
  if (!number && /[\p{N}]|\p{L}[.)）]/u.test(marker?.textContent ?? "")) return;
  marker?.remove();
  const tag = number ? "ol" : "ul";
  let [parent, before]: (Element | null)[] = [null, paragraph.previousElementSibling];
  const level = Number(/level(\d)/.exec(paragraph.dataset.style ?? "")?.[1] ?? 1);
  for (let depth = 1; depth < level && before?.matches("ol, ul"); depth++) {
    parent = before.lastElementChild;
    before = parent?.lastElementChild ?? null;
  }
  const list = before?.matches(tag) ? before : paragraph.ownerDocument.createElement(tag);
  if (list !== before) {
    if (number) list.setAttribute("start", number);
    if (parent) parent.append(list);
    else paragraph.before(list);
  }
  list.append(moveInto("li", paragraph));
  paragraph.remove();
}
