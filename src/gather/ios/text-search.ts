import type { EmbeddedSecret } from '@/facts/ios';
import { plistExcerpt, stringsIn } from '@/facts/ios-plist';
import { findSecrets, maskSecrets } from '@/facts/secrets';
import { readPlist } from '@/formats/plist';
import { HostSearch } from '../hosts';
import type { AppFolder } from './app-folder';
import { readEach, type Parts } from './parts';

const PROPERTY_LIST = /\.(plist|entitlements)$/i;
const TEXT_FILE =
  /\.(json|js|jsbundle|html?|xml|txt|ya?ml|env|properties|xcconfig|cfg|conf|ini|pem|key|p8)$/i;
const MAX_TEXT_MEGABYTES = 128;

/** Searches the text of an app for secrets and hosts as each file passes through memory, and keeps only those. */
export class TextSearch {
  readonly secrets: Record<'code' | 'resources', Parts<EmbeddedSecret>> = {
    code: { items: [], gaps: [] },
    resources: { items: [], gaps: [] },
  };
  readonly #hosts = new HostSearch();

  hosts(): string[] {
    return this.#hosts.found();
  }

  addLiterals(path: string, { literals, encrypted }: { literals?: Buffer; encrypted: boolean }): void {
    if (encrypted)
      this.secrets.code.gaps.push(`${path} is encrypted by the App Store. Scan the build that was uploaded.`);
    if (literals)
      for (const secret of this.#search(path, literals.toString('utf8')))
        this.secrets.code.items.push(secret);
  }

  async addResources(app: AppFolder): Promise<void> {
    const paths = [...app.files.keys()].filter((path) => PROPERTY_LIST.test(path) || TEXT_FILE.test(path));
    this.secrets.resources = await readEach(paths, async (path) => {
      if (TEXT_FILE.test(path))
        return this.#search(path, (await app.readSmall(path, MAX_TEXT_MEGABYTES)).toString('utf8'));
      const strings = [...stringsIn(readPlist(await app.readSmall(path)))];
      return strings.flatMap(({ keys, text }) => this.#search(path, text, keys));
    });
  }

  /** `keys` lead to the text within a property list. */
  #search(path: string, text: string, keys?: string[]): EmbeddedSecret[] {
    this.#hosts.add(text);
    return findSecrets(text).map(({ id, label, masked }) => ({
      path,
      item: id,
      label,
      evidence: keys
        ? plistExcerpt(path, keys.map(maskSecrets), masked)
        : { kind: 'table', caption: path, columns: ['Kind', 'Value'], rows: [[label, masked]] },
    }));
  }
}
