import { asDictionary, asText, asTexts, type PlistDictionary } from '@/facts/ios-plist';
import { toStandardPng } from '@/formats/apple-png';
import type { AppFolder } from './app-folder';
import { readEach } from './parts';

const MAX_ICON_BYTES = 256 * 1024;
const MAX_CANDIDATES = 4;

/** Info.plist names an icon without its scale, device or extension. */
const stemOf = (name: string): string => name.replace(/(@\dx)?(~\w+)?(\.png)?$/i, '');

/** The largest icon that a browser can show, as a `data:` URL. One that is only in Assets.car is not read. */
export async function readIcon(app: AppFolder, info: PlistDictionary): Promise<string | undefined> {
  const primary = [info.CFBundleIcons, info['CFBundleIcons~ipad']].map((icons) =>
    asDictionary(asDictionary(icons).CFBundlePrimaryIcon),
  );
  const names = [...primary, info].flatMap((holder) => asTexts(holder.CFBundleIconFiles));
  const stems = new Set([...names, asText(info.CFBundleIconFile) ?? 'Icon'].map(stemOf));
  const candidates = [...app.files]
    .filter(([path, size]) => /\.png$/i.test(path) && size <= MAX_ICON_BYTES && stems.has(stemOf(path)))
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_CANDIDATES)
    .map(([path]) => path);
  const { items } = await readEach(candidates, async (path) => [toStandardPng(await app.read(path))]);
  return items[0] && `data:image/png;base64,${items[0].toString('base64')}`;
}
