// https://owasp.org/www-community/attacks/CSV_Injection. Text that already looks guarded is guarded
// again, so that taking one apostrophe off always gives the original.
const NEEDS_GUARD = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Makes a spreadsheet show the text, and never run it. */
export function guardFormula(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text;
}
