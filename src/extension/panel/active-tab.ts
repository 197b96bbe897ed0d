import browser from 'webextension-polyfill';
import { create } from 'zustand';
import { onLookupAsked } from '../asked-lookup';

export interface ActiveTab {
  id: number;
  windowId: number;
  url?: string;
}

interface Followed {
  /** Undefined only until the browser has answered. */
  tab?: ActiveTab;
  /** Text from the context menu. It stands in for the tab until the user moves on. */
  asked?: string;
}

export const useFollowed = create<Followed>(() => ({}));

export function returnToTab(): void {
  useFollowed.setState({ asked: undefined });
}

async function readActiveTab(): Promise<void> {
  const [{ id, windowId, url } = {}] = await browser.tabs.query({ active: true, currentWindow: true });
  const { tab } = useFollowed.getState();
  if (id === undefined || windowId === undefined || (tab?.id === id && tab.url === url)) return;
  // Opened in a tab of its own, the panel stays with the last site.
  if (tab && url === location.href) return;
  useFollowed.setState({ tab: { id, windowId, url }, asked: undefined });
}

/** Only an open panel learns which pages the user visits. The worker never listens to tabs. */
export async function followActiveTab(): Promise<void> {
  browser.tabs.onActivated.addListener(readActiveTab);
  browser.tabs.onUpdated.addListener((_id, { url }, { active }) => {
    if (url && active) void readActiveTab();
  });
  await readActiveTab();
  await onLookupAsked(useFollowed.getState().tab?.windowId, (asked) => useFollowed.setState({ asked }));
}
