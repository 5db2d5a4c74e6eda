/** Messages to the user: errors, warnings, and the loading and empty states. */

import type { ComponentChildren } from "preact";
import type { Recipe } from "../lib/api";
import type { Loaded, Pages } from "../lib/hooks";
import { ApiError, type Schema } from "../lib/server";
import { errorAdvice, t } from "../words";
import { labelOf } from "../words/names";

interface NoticeProps {
  tone: "error" | "warning" | "info";
  text: string;
  detail?: string;
  children?: ComponentChildren;
}

export function Notice({ tone, text, detail, children }: NoticeProps) {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <p>{text}</p>
      {detail && <p class="detail">{detail}</p>}
      {children && <div class="actions">{children}</div>}
    </div>
  );
}

// For these the advice says all, and the server's words would name fields and ids.
const ADVICE_ALONE =
  /^(?!source_|model_).*_not_found$|^(version_conflict|open_findings|not_checked|no_examples|no_checks|cap_reached|forbidden|unknown_source|unknown_note|invalid_key|key_required)$/;

/** The server calls an input or a slot by its name, and the user knows it by its label. */
export function withLabels(message: string, recipe?: Recipe): string {
  const specs = Object.entries({ ...recipe?.inputs, ...recipe?.sources });
  return specs.reduce(
    (text, [name, spec]) =>
      text
        .replaceAll(`'${name}' (${spec.label ?? ""})`, () => `'${labelOf(name, spec)}'`)
        .replaceAll(`'${name}'`, () => `'${labelOf(name, spec)}'`)
        .replaceAll(`「${name}」`, () => `「${labelOf(name, spec)}」`),
    message,
  );
}

interface ErrorProps {
  /** Thrown, or stored with a run. */
  error: unknown;
  recipe?: Recipe;
  retry?: () => void;
  children?: ComponentChildren;
}

export function ErrorNotice({ error, recipe, retry, children }: ErrorProps) {
  if (!error) return null;
  const isOurs = error instanceof ApiError || !(error instanceof Error);
  const { code, message } = isOurs ? (error as Schema["RunError"]) : { code: "", message: "" };
  const detail = ADVICE_ALONE.test(code) ? "" : withLabels(message, recipe);
  return (
    <Notice tone="error" text={errorAdvice(code)} detail={detail}>
      {retry ? (
        <button type="button" onClick={retry}>
          {t("retry")}
        </button>
      ) : (
        children
      )}
    </Notice>
  );
}

export function Warnings({ of }: { of: string[] }) {
  const detail = of.filter(Boolean).join("\n");
  return detail ? <Notice tone="warning" text={t("warning")} detail={detail} /> : null;
}

export function Loading({ text }: { text?: string }) {
  return (
    <p class="loading" role="status">
      {text ?? t("loading")}
    </p>
  );
}

/** What stands in place of data that has not come. */
export function Pending({ on }: { on: Loaded<unknown> }) {
  if (on.error) return <ErrorNotice error={on.error} retry={on.reload} />;
  return on.data === undefined ? <Loading /> : null;
}

export function More({ of }: { of: Pages<unknown> }) {
  return (
    <div class="more">
      <Pending on={of} />
      {of.data?.next && (
        <button type="button" onClick={of.more}>
          {t("older")}
        </button>
      )}
    </div>
  );
}

export function Empty({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}
