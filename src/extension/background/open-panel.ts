import browser, { type Menus, type Tabs } from 'webextension-polyfill';
import { browser as chromium } from 'wxt/browser';
import { askLookup } from '../asked-lookup';

/** Browsers allow this only straight from a user's gesture, so nothing may be awaited before it. */
export function openPanel(tab?: Tabs.Tab): void {
  if (browser.sidebarAction) void browser.sidebarAction.open();
  else if (tab?.windowId !== undefined) void chromium.sidePanel.open({ windowId: tab.windowId });
}

export async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({ id: 'link', contexts: ['link'], title: 'Look up this link in Glacis' });
  browser.contextMenus.create({ id: 'selection', contexts: ['selection'], title: 'Look up “%s” in Glacis' });
}

export function lookUpClicked(click: Menus.OnClickData, tab?: Tabs.Tab): void {
  openPanel(tab);
  void askLookup(tab?.windowId, (click.menuItemId === 'link' ? click.linkUrl : click.selectionText) ?? '');
}
