// Hands and eyes on a device: what is on the screen, and the taps and keys that act on it.
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@/domain/errors';
import { readUiDump, type View } from '@/formats/android/ui-dump';
import type { DeviceShell } from '@/net/adb';
import type { Installable } from './install';
import { FOLDER, must } from './journal';

const DUMP = `${FOLDER}/screen.xml`;
const RESUMED = /ResumedActivity[=:] ?ActivityRecord\{\w+ u\d+ ([\w.]+)\/([^\s}]+)/;
const DUMP_TRIES = 3;
const BETWEEN_LOOKS_MS = 100;
const TYPED_AT_ONCE = 200;
/** Android may hide how long a password is. */
const LONGEST_PASSWORD = 64;

export interface Screen {
  /** Of the active window. Empty if the device could not describe it. */
  packageName: string;
  /** The class of the app's activity. */
  activity: string;
  views: View[];
}

export interface Driver {
  appId: string;
  /** Stops the app, and starts it as the home screen does. Its data stays. */
  launch(): Promise<void>;
  /** Only the app is asked to open it. */
  openLink(url: string): Promise<void>;
  look(): Promise<Screen>;
  /** Looks until `find` gives something, at most `times` times. */
  lookFor<Found>(find: (screen: Screen) => Found | undefined, times: number): Promise<Found | undefined>;
  tap(view: View): Promise<void>;
  /** Replaces the field's text. */
  type(view: View, text: string): Promise<void>;
  /** A key code without its `KEYCODE_`. */
  press(key: string): Promise<void>;
  scroll(view: View): Promise<void>;
  /** A PNG. It is empty or black where the app forbids screenshots. */
  screenshot(): Promise<Buffer>;
}

export function centreOf({ bounds: { left, top, right, bottom } }: View): [x: number, y: number] {
  return [Math.floor((left + right) / 2), Math.floor((top + bottom) / 2)];
}

/** `input text` reads `%s` as a space, so the two characters are typed apart. */
function piecesOf(text: string): string[] {
  return text
    .split(/(?<=%)(?=s)/)
    .flatMap((part) => part.match(new RegExp(`.{1,${TYPED_AT_ONCE}}`, 'g')) ?? []);
}

/** `settled` waits for the app's requests to be answered. */
export function createDriver(
  shell: DeviceShell,
  { id: appId, launcher }: Installable,
  settled: () => Promise<void>,
): Driver {
  const input = async (...words: (string | number)[]): Promise<void> =>
    void (await must(shell, ['input', ...words.map(String)]));
  const press = (key: string): Promise<void> => input('keyevent', `KEYCODE_${key}`);
  const tap = (view: View): Promise<void> => input('tap', ...centreOf(view));

  async function start(what: string, ...intent: string[]): Promise<void> {
    const { status, text } = await shell.run(['am', 'start', '-W', ...intent]);
    // It ends with 0 after most failures. Its message would repeat the link.
    if (status !== 0 || /^Error/m.test(text)) throw new Refusal(what);
  }

  async function dump(): Promise<View[] | undefined> {
    // A dump that fails also ends with 0, and leaves the last one in place.
    await shell.run(['rm', '-f', DUMP]);
    await shell.run(['uiautomator', 'dump', DUMP]);
    return readUiDump((await shell.run(['cat', DUMP])).text);
  }

  async function look(): Promise<Screen> {
    await settled();
    let views: View[] | undefined;
    for (let tries = 0; !views && tries < DUMP_TRIES; tries++) views = await dump();
    const [, owner, name = ''] =
      RESUMED.exec((await shell.run(['dumpsys', 'activity', 'activities'])).text) ?? [];
    const activity = owner === appId ? name.replace(/^\./, `${appId}.`).slice(0, 300) : appId;
    return { packageName: views?.[0]?.packageName ?? '', activity, views: views ?? [] };
  }

  return {
    appId,
    async launch() {
      await press('WAKEUP');
      await shell.run(['wm', 'dismiss-keyguard']);
      await shell.run(['am', 'force-stop', appId]);
      const asHome = ['-a', 'android.intent.action.MAIN', '-c', 'android.intent.category.LAUNCHER'];
      await start('Android could not start the app.', ...asHome, '-n', `${appId}/${launcher}`);
    },
    openLink: (url) =>
      start('The app does not open that link.', '-a', 'android.intent.action.VIEW', '-d', url, '-p', appId),
    look,
    async lookFor(find, times) {
      for (let tries = 1; ; tries++) {
        const found = find(await look());
        if (found !== undefined || tries >= times) return found;
        await sleep(BETWEEN_LOOKS_MS);
      }
    },
    tap,
    async type(view, text) {
      if (/[^ -~]/.test(text)) throw new Refusal('adb can type only printable ASCII characters.');
      await tap(view);
      const length = Math.max(view.text.length, view.password ? LONGEST_PASSWORD : 0);
      if (length > 0)
        await input('keyevent', 'KEYCODE_MOVE_END', ...Array<string>(length).fill('KEYCODE_DEL'));
      for (const piece of piecesOf(text)) {
        // What the command printed could hold the text.
        if ((await shell.run(['input', 'text', piece])).status !== 0)
          throw new Refusal('The text was not typed.');
      }
      // The keyboard would take the taps that are meant for what lies under it.
      if ((await shell.run(['dumpsys', 'input_method'])).text.includes('mInputShown=true'))
        await press('BACK');
    },
    press,
    scroll(view) {
      const [x, y] = centreOf(view);
      const reach = Math.floor((view.bounds.bottom - view.bounds.top) / 3);
      return input('swipe', x, y + reach, x, y - reach, 400);
    },
    screenshot: async () => (await shell.run(['screencap', '-p'])).bytes,
  };
}
