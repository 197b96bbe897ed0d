import browser from 'webextension-polyfill';

// The context menu leaves its text in memory-only storage, since the panel may not be open yet to hear of it.
const keyOf = (windowId: number | undefined): string => `lookup ${windowId}`;

export function askLookup(windowId: number | undefined, text: string): Promise<void> {
  return browser.storage.session.set({ [keyOf(windowId)]: text });
}

export async function onLookupAsked(
  windowId: number | undefined,
  listener: (text: string) => void,
): Promise<void> {
  const key = keyOf(windowId);
  const take = async (): Promise<void> => {
    const { [key]: text } = await browser.storage.session.get(key);
    if (typeof text !== 'string') return;
    await browser.storage.session.remove(key);
    listener(text);
  };
  browser.storage.session.onChanged.addListener(take);
  await take();
}
