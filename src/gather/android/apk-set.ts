import { Refusal } from '@/domain/errors';
import { innerApks } from '../app-kind';
import type { Archive } from '../archive';
import { APK_ENCODING, openModule, type Module, type Packaging } from './module';

const MAX_APKS = 1000;
/** bundletool's table of contents. It writes the whole app several times over, for different devices. */
const BUNDLETOOL_INDEX = 'toc.pb';

function apksOfOneApp(archive: Archive): string[] {
  const paths = innerApks(archive).sort();
  if (!archive.has(BUNDLETOOL_INDEX)) return paths;
  const installed = paths.filter((path) => /^(splits|asset-slices)\//.test(path));
  if (installed.some((path) => path.startsWith('splits/base-master'))) return installed;
  return paths.filter((path) => !/^(instant|archive)\//.test(path));
}

/** A zip of APKs that install together: APKS, XAPK, or a folder pulled from a device. */
export async function openApkSet(archive: Archive): Promise<Packaging> {
  const paths = apksOfOneApp(archive);
  if (paths.length > MAX_APKS)
    throw new Refusal(`${archive.name} holds ${paths.length} APKs, past the limit of ${MAX_APKS}.`);
  const bySplit = new Map<string, Module & { path: string; inner: Archive }>();
  for (const path of paths) {
    const inner = await archive.openInner(path);
    const module = { ...(await openModule(inner, APK_ENCODING)), path, inner };
    const [first = module] = bySplit.values();
    if (first.packageName !== module.packageName)
      throw new Refusal(
        `${archive.name} holds more than one app: ${first.packageName} and ${module.packageName}. Scan each alone.`,
      );
    const twin = bySplit.get(module.split);
    if (twin && !archive.has(BUNDLETOOL_INDEX))
      throw new Refusal(
        `${archive.name} holds more than one build: ${twin.path} and ${path}. Scan each alone.`,
      );
    if (!twin) bySplit.set(module.split, module);
  }
  const base = bySplit.get('');
  if (!base) throw new Refusal(`${archive.name} holds splits of an app, but not its base APK.`);
  const splits = [...bySplit.values()].filter((module) => module !== base);
  const apks = [base, ...splits].map(({ inner }) => inner);
  return { base, splits, encoding: APK_ENCODING, signed: base.inner, apks, isBundle: false };
}
