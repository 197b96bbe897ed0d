// The recording lives in the open panel's memory alone. Closing the panel ends it, and forgets what was typed.
import browser, { type Runtime, type Tabs } from 'webextension-polyfill';
import { create } from 'zustand';
import { Refusal } from '@/domain/errors';
import { UI_RULE_LIMITS } from '@/domain/ui-rule';
import { RECORDER_PORT, type Heard } from './events';
import { withHeard, type Deed } from './recording';

interface RecorderState {
  deeds: Deed[];
  isRecording: boolean;
  /** The script in the page that the tab shows has answered. */
  isHeard?: boolean;
  /** The page that the tab shows, if the extension may not listen there. */
  closedUrl?: string;
  /** The rule that the last recording became. */
  savedId?: number;
}

export const useRecorder = create<RecorderState>(() => ({ deeds: [], isRecording: false }));

/** The access that was given for this recording, and is handed back at its end. */
const borrowed = new Set<string>();
let session: { listen(): Promise<void>; end(): void } | undefined;

/** Call it straight from a click. It asks for one scheme and host, and for no cookies. */
async function askAccess({ protocol, hostname }: URL): Promise<void> {
  const origin = `${protocol}//${hostname}/*`;
  const [had, has] = await Promise.all([
    browser.permissions.contains({ origins: [origin] }),
    browser.permissions.request({ origins: [origin] }),
  ]);
  if (!has) throw new Refusal(`Without access to ${hostname}, nothing can be recorded there.`);
  if (!had) borrowed.add(origin);
}

export function stopRecording(): void {
  session?.end();
  session = undefined;
  useRecorder.setState({ isRecording: false, isHeard: false, closedUrl: undefined });
  if (borrowed.size > 0) void browser.permissions.remove({ origins: [...borrowed] });
  borrowed.clear();
}

function follow(tabId: number): NonNullable<typeof session> {
  let port: Runtime.Port | undefined;
  let isExpected = true;
  let isOver = false;

  function hear(message: unknown): void {
    const heard = message as Heard;
    const { deeds } = useRecorder.getState();
    useRecorder.setState({ isHeard: true });
    // The first page is the recording's own first step, however the user came to it.
    if (heard.type === 'arrive' && deeds.length === 1 && isExpected) return void (isExpected = false);
    useRecorder.setState({ deeds: withHeard(deeds, heard, isExpected) });
    isExpected = heard.type !== 'arrive';
    if (useRecorder.getState().deeds.length >= UI_RULE_LIMITS.steps && heard.type !== 'fill') stopRecording();
  }

  async function listen(): Promise<void> {
    const isIn = await browser.scripting
      .executeScript({ target: { tabId }, files: ['/recorder.js'], injectImmediately: true })
      .then(
        () => true,
        () => false,
      );
    const tab = await browser.tabs.get(tabId).catch(() => undefined);
    if (isOver) return;
    useRecorder.setState({ closedUrl: isIn || tab?.status !== 'complete' ? undefined : tab.url });
    if (!isIn || port) return;
    const own = (port = browser.tabs.connect(tabId, { name: RECORDER_PORT, frameId: 0 }));
    own.onMessage.addListener(hear);
    own.onDisconnect.addListener(() => {
      // Reading it marks it as handled: a page that is left closes its port with an error.
      void browser.runtime.lastError;
      port = undefined;
      useRecorder.setState({ isHeard: false });
      void listen();
    });
  }

  const onUpdated = (id: number, { status }: Tabs.OnUpdatedChangeInfoType): void => {
    if (id === tabId && status) void listen();
  };
  const onRemoved = (id: number): void => {
    if (id === tabId) stopRecording();
  };
  browser.tabs.onUpdated.addListener(onUpdated);
  browser.tabs.onRemoved.addListener(onRemoved);
  addEventListener('pagehide', stopRecording);
  return {
    listen,
    end() {
      isOver = true;
      port?.disconnect();
      browser.tabs.onUpdated.removeListener(onUpdated);
      browser.tabs.onRemoved.removeListener(onRemoved);
      removeEventListener('pagehide', stopRecording);
    },
  };
}

/** Call it straight from a click. Only this tab is listened to. */
export async function startRecording(tabId: number, url: URL): Promise<void> {
  await askAccess(url);
  session?.end();
  useRecorder.setState({ deeds: [{ type: 'open', url: url.href }], isRecording: true, savedId: undefined });
  session = follow(tabId);
  await session.listen();
}

/** For a login that leads to another site. Call it straight from a click. */
export async function recordAlsoOn(url: URL): Promise<void> {
  await askAccess(url);
  await session?.listen();
}

export function forgetRecording(savedId?: number): void {
  stopRecording();
  useRecorder.setState({ deeds: [], savedId });
}
