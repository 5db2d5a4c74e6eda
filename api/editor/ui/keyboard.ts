/** Keys that work the same everywhere. */

/** The arrow keys, Home and End move the focus among a row's buttons, as ARIA has it. */
export function moveFocus(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[
    event.key
  ];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to)?.focus();
}

/** Safari ends a composition before the key's event, and tells of it by the key code alone. */
export const confirmsInput = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === 229;
