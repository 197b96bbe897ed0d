/** Splits `dbPassword` and `DB_PASSWORD` alike, so that `author` and `keyword` are not taken for secrets. */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[^a-z\d]+/gi, ' ')
    .trim()
    .toLowerCase();
}

export function namesPassword(name: string): boolean {
  return /pass(word|wd|phrase)|\b(pass|pwd|pw)\b/.test(wordsOf(name));
}

export function namesSecret(name: string): boolean {
  return (
    namesPassword(name) ||
    /token|secret|session|sessid|csrf|xsrf|apikey|credential|signature|\b(key|auth|authorization|jwt|sid|sig|otp|nonce|ticket|salt|dsn)\b/.test(
      wordsOf(name),
    )
  );
}
