import browser from 'webextension-polyfill';

export interface Pairing {
  token: string;
  organisationId: string;
}

/** What outlives the worker and the panel. */
export interface Stored {
  /** Kept after unpairing, as the suggestion for the next pairing. */
  serverUrl?: string;
  pairing?: Pairing;
  /** The server withdrew the last token. */
  revoked?: boolean;
  /** Set by the worker while its polls fail. */
  outage?: { reason: string; failures: number; retryTime: number };
  /** Jobs that the worker saw running, and whose end it has yet to announce. */
  watchedJobIds?: string[];
  /** Jobs that the user stopped watching in the panel. */
  dismissedJobIds?: string[];
  /** The badge's count. */
  unseenCount?: number;
}

export function readStored(): Promise<Stored> {
  return browser.storage.local.get();
}

/** A key whose value is undefined is removed. */
export async function writeStored(changes: Stored): Promise<void> {
  const entries = Object.entries(changes);
  await browser.storage.local.set(Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
  await browser.storage.local.remove(entries.filter(([, value]) => value === undefined).map(([key]) => key));
}

export function onStoredChange(listener: (changes: Stored) => void): void {
  browser.storage.local.onChanged.addListener((changes) =>
    listener(Object.fromEntries(Object.entries(changes).map(([key, { newValue }]) => [key, newValue]))),
  );
}
