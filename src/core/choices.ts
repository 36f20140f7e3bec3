/** The entries of a list or of a row of radio buttons, as a template draws them. */
export const choicesOf = <T extends string | number>(
  values: readonly T[],
  chosen: unknown,
  labelOf: (value: T) => string,
) => values.map((value) => ({ value, label: labelOf(value), selected: value === chosen }));
