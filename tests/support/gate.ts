/** A promise, and the function that settles it. */
export function gate() {
  let open;
  return { opened: new Promise((resolve) => (open = resolve)), open };
}
