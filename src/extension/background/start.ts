import browser from 'webextension-polyfill';
import { onPollAsked } from '../messages';
import { onStoredChange } from '../stored';
import { openAnnounced } from './job-endings';
import { createMenus, lookUpClicked, openPanel } from './open-panel';
import { pollNow, resumePolling } from './poller';

/** Listeners are added before anything is awaited, or the event that woke the worker would be lost. */
export function startBackground(): void {
  browser.runtime.onInstalled.addListener(createMenus);
  browser.runtime.onStartup.addListener(resumePolling);
  browser.alarms.onAlarm.addListener(resumePolling);
  browser.action.onClicked.addListener(openPanel);
  browser.contextMenus.onClicked.addListener(lookUpClicked);
  browser.notifications.onClicked.addListener(openAnnounced);
  onPollAsked(pollNow);
  onStoredChange((changes) => {
    if ('pairing' in changes) void pollNow();
  });
  void resumePolling();
}
