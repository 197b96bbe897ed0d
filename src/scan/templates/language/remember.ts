/** The templates that share an answer are judged one after another, and do the same things to it. */
export function rememberingLast<Input, Output>(
  work: (input: Input) => Output,
  keyOf: (input: Input) => unknown = (input) => input,
): (input: Input) => Output {
  let last: { key: unknown; output: Output } | undefined;
  return (input) => {
    const key = keyOf(input);
    if (!last || last.key !== key) last = { key, output: work(input) };
    return last.output;
  };
}
