/** Gives a function that works its value out again only when one of its arguments is different. */
export function remembered<Inputs extends readonly unknown[], Value>(
  compute: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  let last: { inputs: Inputs; value: Value } | null = null;
  return (...inputs) => {
    if (!last?.inputs.every((input, i) => input === inputs[i])) {
      last = { inputs, value: compute(...inputs) };
    }
    return last.value;
  };
}
