/** Forms and their fields. */

import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Action } from "../lib/hooks";
import { t } from "../words";
import { confirmsInput } from "./keyboard";

interface FormProps {
  action: Action;
  onSend: () => Promise<unknown>;
  /** Sending costs money, so Enter alone never does it. Ctrl+Enter does. */
  isCostly?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function Form({ action, onSend, isCostly, ...rest }: FormProps) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || confirmsInput(event)) return;
    const sends = event.ctrlKey || event.metaKey;
    if (sends || (isCostly && (event.target as Element).matches("input, select"))) {
      event.preventDefault();
    }
    if (sends) (event.currentTarget as HTMLFormElement).requestSubmit();
  }
  function onSubmit(event: Event) {
    event.preventDefault();
    action.run(onSend);
  }
  // What is typed may be confidential, so the browser neither remembers it nor checks its spelling.
  const privately = { autocomplete: "off", spellcheck: false };
  return (
    <form
      {...rest}
      {...privately}
      aria-busy={action.isBusy}
      onKeyDown={onKeyDown}
      onSubmit={onSubmit}
    />
  );
}

export interface Control {
  id: string;
  "aria-describedby": string;
}

interface FieldProps {
  label: string;
  isOptional?: boolean;
  hint?: string;
  children: (control: Control) => ComponentChildren;
}

/** A control with its label, and a description that is tied to it. */
export function Field({ label, isOptional, hint, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>
        {label} {isOptional && <small>{t("optional")}</small>}
      </label>
      <p class="hint" id={`${id}-hint`}>
        {hint}
      </p>
      {children({ id, "aria-describedby": `${id}-hint` })}
    </div>
  );
}

interface TextProps extends Omit<FieldProps, "children"> {
  value: string;
  onValue: (value: string) => void;
  type?: "text" | "number" | "date" | "password";
  /** Makes it a box of several lines. */
  rows?: number;
  required?: boolean;
  placeholder?: string;
  min?: number;
  max?: number;
  step?: number | "any";
  maxLength?: number;
}

export function TextField({
  label,
  isOptional,
  hint,
  onValue,
  rows,
  type = "text",
  ...rest
}: TextProps) {
  const onInput = (event: Event) => onValue((event.target as HTMLInputElement).value);
  return (
    <Field {...{ label, isOptional, hint }}>
      {(control) =>
        rows ? (
          <textarea {...control} {...rest} rows={rows} onInput={onInput} />
        ) : (
          <input {...control} {...rest} {...({ type } as object)} onInput={onInput} />
        )
      }
    </Field>
  );
}

interface SelectProps extends Omit<FieldProps, "children"> {
  value: string;
  onValue: (value: string) => void;
  options: [value: string, label: string][];
  required?: boolean;
}

export function SelectField({ label, isOptional, hint, onValue, options, ...rest }: SelectProps) {
  return (
    <Field {...{ label, isOptional, hint }}>
      {(control) => (
        <select {...control} {...rest} onChange={(event) => onValue(event.currentTarget.value)}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Check({
  label,
  checked,
  onCheck,
}: {
  label: string;
  checked: boolean;
  onCheck: (checked: boolean) => void;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onCheck(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function FileButton({
  label,
  multiple,
  onFiles,
}: {
  label: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}) {
  const picker = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    onFiles([...(input.files ?? [])]);
    input.value = "";
  }
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input ref={picker} type="file" multiple={multiple} hidden onChange={onChange} />
    </>
  );
}

export function DropZone({
  onFiles,
  children,
}: {
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}) {
  const mark = (event: DragEvent) =>
    (event.currentTarget as Element).classList.toggle(
      "over",
      event.type === "dragover" && !!event.dataTransfer?.types.includes("Files"),
    );
  function onDrop(event: DragEvent) {
    mark(event);
    onFiles([...(event.dataTransfer?.files ?? [])]);
  }
  return (
    <div class="dropzone" onDragOver={mark} onDragLeave={mark} onDrop={onDrop}>
      {children}
    </div>
  );
}
