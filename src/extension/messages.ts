import browser from 'webextension-polyfill';

const POLL_NOW = 'poll-now';

/** Wakes the worker if need be, so that the badge follows a change at once. */
export function askForPoll(): void {
  // The worker may be between a stop and a start. Its alarm then does the same a little later.
  browser.runtime.sendMessage(POLL_NOW).catch(() => undefined);
}

export function onPollAsked(listener: () => unknown): void {
  browser.runtime.onMessage.addListener((message: unknown) => {
    if (message === POLL_NOW) listener();
    return undefined;
  });
}
