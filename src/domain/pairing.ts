// Pairing is an authorisation code with a proof key (RFC 7636). The extension opens the portal with the hash of
// a secret, reads the approval's code from that tab's address, and trades code and secret for a token. A link
// from anyone else is harmless, since its sender never sees the code.

export const PAIRING_PATH = '/crosscom';
export const EXTENSIONS_PATH = '/settings/extension';

/** The fragment with which the extension tells the pairing page that it has its token. */
export const PAIRED_FRAGMENT = 'paired';

/** SHA-256, in lower-case hexadecimal. */
export const CHALLENGE = /^[\da-f]{64}$/;

export const MAX_LABEL_LENGTH = 80;

export const EXTENSION_BROWSERS = ['chrome', 'firefox'] as const;
export type ExtensionBrowser = (typeof EXTENSION_BROWSERS)[number];

export function archiveName(browser: string): string {
  return `glacis-${browser}.zip`;
}

export function fragmentWithCode(code: string): string {
  return `code=${code}`;
}

/** The code in a tab's address, if that tab shows the pairing page of this very server. */
export function codeIn(tabUrl: string, serverUrl: string): string | undefined {
  if (!URL.canParse(tabUrl)) return undefined;
  const { origin, pathname, hash } = new URL(tabUrl);
  return origin === serverUrl && pathname === PAIRING_PATH ? /^#code=([\w-]+)$/.exec(hash)?.[1] : undefined;
}
