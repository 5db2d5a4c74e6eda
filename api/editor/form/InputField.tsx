/** A form's control for each type of input. */

import type { Schema } from "../lib/server";
import { SelectField, TextField } from "../ui/forms";
import { translator } from "../words";
import { labelOf } from "../words/names";
import { asText, own, type Entries, type Update } from "./entries";

const t = translator({ onePerLine: ["One on each line.", "1行に1つずつ書きます。"] });

interface InputProps {
  name: string;
  spec: Schema["Input"];
  entries: Entries;
  update: Update;
}

export function InputField({ name, spec, entries, update }: InputProps) {
  const { type, required } = spec;
  const common = {
    label: labelOf(name, spec),
    hint: [spec.description, type === "list" && t("onePerLine")].filter(Boolean).join(" "),
    isOptional: !required && spec.default === null,
    required,
    value: asText(own(entries.inputs, name) ?? spec.default),
    onValue: (typed: string) =>
      update((old) => ({ ...old, inputs: { ...old.inputs, [name]: typed } })),
  };
  if (type === "choice" || type === "boolean") {
    const options: [string, string][] =
      type === "choice"
        ? spec.choices.map((each) => [each, each])
        : [
            ["true", t("yes")],
            ["false", t("no")],
          ];
    return (
      <SelectField {...common} options={spec.default === null ? [["", ""], ...options] : options} />
    );
  }
  const placeholder = asText(spec.default);
  if (type === "integer" || type === "number") {
    // A browser counts its steps from `min`, so a fractional one would refuse every integer.
    const min = type === "integer" && spec.min ? Math.ceil(spec.min) : (spec.min ?? undefined);
    const range = {
      min,
      max: spec.max ?? undefined,
      step: type === "integer" ? 1 : ("any" as const),
    };
    return <TextField {...common} {...range} type="number" placeholder={placeholder} />;
  }
  const rows = { text: 2, list: 3, string: undefined, date: undefined }[type];
  return (
    <TextField {...common} type={type === "date" ? type : "text"} {...{ rows, placeholder }} />
  );
}
