/** Dialogs and menus. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";

interface DialogProps {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, isWide, children }: DialogProps) {
  const [id, dialog] = [useId(), useRef<HTMLDialogElement>(null)];
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement as HTMLElement | null];
    element?.showModal();
    element?.querySelector<HTMLElement>("input:not([hidden]), textarea")?.focus();
    return () => {
      element?.close();
      (opener?.isConnected ? opener : document.querySelector("main"))?.focus({
        preventScroll: true,
      });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={isWide ? "wide" : undefined}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault(); // Its owner may ask first.
        onClose();
      }}
    >
      <div class="row">
        <h2 id={id}>{title}</h2>
        <button type="button" class="quiet" onClick={onClose}>
          {t("close")}
        </button>
      </div>
      {children}
    </dialog>
  );
}

interface Question {
  title: string;
  body: ComponentChildren;
  /** The buttons beside Cancel. */
  choices: string[];
  isWide?: boolean;
}

const question = signal<(Question & { answer: (choice: string | null) => void }) | null>(null);

/** Gives the choice that was pressed, or null. */
export function ask(asked: Question): Promise<string | null> {
  question.value?.answer(null);
  return new Promise((resolve) => {
    const answer = (choice: string | null) => {
      question.value = null;
      resolve(choice);
    };
    question.value = { ...asked, answer };
  });
}

export const askToDiscard = (): Promise<string | null> =>
  ask({ title: t("discardNow"), body: t("discardAsk"), choices: [t("discardNow")] });

export function Questions() {
  useEffect(() => () => question.value?.answer(null), []);
  if (!question.value) return null;
  const { title, body, choices, isWide, answer } = question.value;
  return (
    <Dialog title={title} isWide={isWide} onClose={() => answer(null)}>
      <div class="stack">{body}</div>
      <div class="actions">
        {choices.map((choice) => (
          <button key={choice} type="button" class="danger" onClick={() => answer(choice)}>
            {choice}
          </button>
        ))}
        <button type="button" onClick={() => answer(null)}>
          {t("cancel")}
        </button>
      </div>
    </Dialog>
  );
}

export function Menu({ label, children }: { label: string; children: ComponentChildren }) {
  const menu = useRef<HTMLDetailsElement>(null);
  function close() {
    menu.current?.removeAttribute("open");
    menu.current?.querySelector("summary")?.focus();
  }
  useEffect(() => {
    const ended = new AbortController();
    function closeIfOutside({ target, type }: Event) {
      // Safari gives a pressed button's focus to `main`, which is no reason to close.
      const isAround = type === "focusin" && (target as Node).contains(menu.current);
      if (!isAround && !menu.current?.contains(target as Node))
        menu.current?.removeAttribute("open");
    }
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeIfOutside, ended);
    return () => ended.abort();
  }, []);
  return (
    <details ref={menu} class="menu" onKeyDown={(event) => event.key === "Escape" && close()}>
      <summary class="button">{label}</summary>
      <div onClickCapture={close}>{children}</div>
    </details>
  );
}
