/**
 * Memoises `compute`: it runs again only when an argument is a different value. The result is kept
 * with the first argument, so it is freed with that, and two editors do not evict each other's.
 */
export function remembered<Inputs extends readonly [object, ...unknown[]], Value>(
  compute: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  const results = new WeakMap<object, { inputs: Inputs; value: Value }>();
  return (...inputs) => {
    let last = results.get(inputs[0]);
    if (!last?.inputs.every((input, i) => input === inputs[i])) {
      last = { inputs, value: compute(...inputs) };
      results.set(inputs[0], last);
    }
    return last.value;
  };
}
