/** The small parts that pages are laid out with. */

import type { ComponentChild, ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Loaded } from "../lib/hooks";
import type { Schema } from "../lib/server";
import { t } from "../words";
import { moveFocus } from "./keyboard";
import { Pending } from "./notices";

const LONGEST_STRETCH = 100_000;

interface PageProps {
  /** The browser's history keeps it, so it is never a story's own words. */
  title: string;
  class?: string;
  children: ComponentChildren;
}

export function Page({ title, class: kind = "", children }: PageProps) {
  useEffect(() => void (document.title = `${title} – Recipe Engine`), [title]);
  return <div class={`page ${kind}`}>{children}</div>;
}

/** What a page shows in place of its content. */
export function PendingPage({ title, on }: { title: string; on: Loaded<unknown> }) {
  return (
    <Page title={title} class="narrow">
      {!!on.error && <Heading title={title} />}
      <Pending on={on} />
    </Page>
  );
}

export function Heading({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: string;
  children?: ComponentChildren;
}) {
  return (
    <header class="heading">
      <div>
        <h1>{title}</h1>
        {lead && <p class="lead">{lead}</p>}
      </div>
      {children && <div class="actions">{children}</div>}
    </header>
  );
}

/** Short facts in a row, such as a date and a model. */
export function Facts({ of }: { of: ComponentChild[] }) {
  return (
    <span class="facts">
      {of.filter(Boolean).map((item, index) => (
        <span key={index}>{item}</span>
      ))}
    </span>
  );
}

export function Figures({ of }: { of: ([name: string, value: string] | false)[] }) {
  return (
    <dl class="figures">
      {of.map((row) => row && [<dt key="name">{row[0]}</dt>, <dd key="value">{row[1]}</dd>])}
    </dl>
  );
}

export function Status({ of }: { of: Schema["BatchRow"]["status"] }) {
  return <span class={`tag ${of}`}>{t(of)}</span>;
}

/** A wide table scrolls by itself, so it is a stop for Tab. */
export function Table({
  label,
  head,
  children,
}: {
  label: string;
  head: string[];
  children: ComponentChildren;
}) {
  return (
    <div class="table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>{head.map((name) => (name ? <th scope="col">{name}</th> : <td />))}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** Laying out a whole book at once would freeze the page. */
export function LongText({ text, label }: { text: string; label: string }) {
  const [shown, setShown] = useState(LONGEST_STRETCH);
  return (
    <div class="long-text" role="region" aria-label={label} tabIndex={0} translate={false}>
      {text.slice(0, shown)}
      {shown < text.length && (
        <button type="button" onClick={() => setShown(shown + LONGEST_STRETCH)}>
          {t("showRest")}
        </button>
      )}
    </div>
  );
}

export function PromptText({ prompt }: { prompt: Schema["Prompt"] }) {
  return prompt.messages.map(({ role, content }) => (
    <div key={role} class="prompt">
      <p class="rubric">{t(role)}</p>
      <LongText text={content} label={t(role)} />
    </div>
  ));
}

interface TabsProps<Name extends string> {
  titles: Record<Name, string>;
  chosen: Name;
  onChoose: (name: Name) => void;
  /** Stands in the bar, after the tabs. */
  beside?: ComponentChildren;
  children: ComponentChildren;
}

/** A sheet of paper, with a bar of tabs at its top. */
export function Paper<Name extends string>({
  titles,
  chosen,
  onChoose,
  beside,
  children,
}: TabsProps<Name>) {
  const id = useId();
  return (
    <div class="paper">
      <div class="toolbar">
        <div class="tabs" role="tablist" aria-label={t("view")} onKeyDown={moveFocus}>
          {(Object.keys(titles) as Name[]).map((name) => (
            <button
              key={name}
              id={id + name}
              type="button"
              role="tab"
              aria-selected={name === chosen}
              aria-controls={id}
              tabIndex={name === chosen ? 0 : -1}
              onFocus={() => onChoose(name)}
              onClick={() => onChoose(name)}
            >
              {titles[name]}
            </button>
          ))}
        </div>
        {beside}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={id + chosen}>
        {children}
      </div>
    </div>
  );
}

/** Holds an element that another library draws. */
export function Mount({
  element,
  ...rest
}: {
  element: HTMLElement;
  class?: string;
  hidden?: boolean;
}) {
  const hold = (place: HTMLElement | null) => {
    if (place && element.parentNode !== place) place.replaceChildren(element);
  };
  return <div {...rest} ref={hold} translate={false} />;
}

export function Progress({ done, total, label }: { done: number; total: number; label: string }) {
  return (
    <label class="progress">
      {label}
      <progress value={done} max={total} />
    </label>
  );
}
