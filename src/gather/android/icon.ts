import type { BinaryElement } from '@/formats/android/binary-xml';
import type { Value } from '@/formats/android/value';
import type { Apk } from './apk';

const MAX_ICON_BYTES = 256 * 1024;
const MAX_LOOK_UPS = 32;
const IMAGE_SIGNATURES = { png: /^.PNG/s, webp: /^RIFF.{4}WEBP/s, jpeg: /^\xff\xd8\xff/ };

/** The images that an adaptive icon or another XML drawable is made of, the foreground first. */
function layersOf({ name, attributes, children }: BinaryElement): Value[] {
  if (name === 'background' || name === 'monochrome') return [];
  const own = attributes.get('android:drawable') ?? attributes.get('android:src');
  return [...(own === undefined ? [] : [own]), ...children.flatMap(layersOf)];
}

/** The densest raster image of the app's icon, as a `data:` URL. A purely vector icon gives none. */
export async function readIcon({ files, readXml, resources, rawManifest }: Apk): Promise<string | undefined> {
  const application = rawManifest.children.find(({ name }) => name === 'application');
  const queue = ['android:icon', 'android:roundIcon'].map((name) => application?.attributes.get(name));
  for (let lookUps = 0; lookUps < MAX_LOOK_UPS && queue.length > 0; lookUps++) {
    const value = queue.shift();
    if (typeof value === 'object') {
      const variants = resources?.variants(value.reference) ?? [];
      queue.push(...variants.sort((a, b) => b.density - a.density).map((variant) => variant.value));
    } else if (typeof value === 'string' && (files.sizeOf(value) ?? Infinity) <= MAX_ICON_BYTES) {
      const bytes = await files.read(value);
      const start = bytes.toString('latin1', 0, 12);
      const type = Object.entries(IMAGE_SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
      if (type) return `data:image/${type};base64,${bytes.toString('base64')}`;
      if (value.endsWith('.xml')) queue.push(...layersOf(await readXml(value)));
    }
  }
  return undefined;
}
