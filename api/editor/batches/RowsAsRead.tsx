/** Shows what each row of a table would send, so that a misreading is seen before it is paid for. */

import { asText } from "../form/entries";
import type { Recipe } from "../lib/api";
import type { Schema } from "../lib/server";
import { Table } from "../ui/layout";
import { withLabels } from "../ui/notices";
import { errorAdvice } from "../words";
import { labelOf } from "../words/names";
import { t } from "./words";

const LONGEST_CELL = 80;

export function RowsAsRead({
  reading,
  recipe,
}: {
  reading: Schema["TableReading"];
  recipe: Recipe;
}) {
  const [slots, inputs] = [Object.entries(recipe.sources), Object.entries(recipe.inputs)];
  const cellsOf = ({ sources = [], inputs: values = {} }: Schema["RowRequest"]) => [
    ...slots.map(([name]) =>
      sources
        .flatMap((each) => (each.slot === name ? (each.text ?? each.name ?? []) : []))
        .join(", "),
    ),
    ...inputs.map(([name]) => asText(values[name] as string | null)),
  ];
  const head = [
    t("row"),
    ...[...slots, ...inputs].map(([name, spec]) => labelOf(name, spec)),
    t("warning"),
  ];
  return (
    <section class="stack">
      <h2 class="rubric">{t("asRead")}</h2>
      <Table label={t("asRead")} head={head}>
        {reading.rows.map(({ number, request, error, warnings }) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            {request ? (
              [
                ...cellsOf(request).map((text) => text.slice(0, LONGEST_CELL)),
                warnings.join(" "),
              ].map((text) => <td>{text}</td>)
            ) : (
              <td class="fault" colSpan={head.length - 1}>
                {withLabels(error?.message ?? "", recipe) || errorAdvice(error?.code ?? "")}
              </td>
            )}
          </tr>
        ))}
      </Table>
    </section>
  );
}
