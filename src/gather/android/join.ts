// From a base and its splits to the one app that a device makes of them.
import { MANIFEST_PATH } from '@/facts/android-manifest';
import type { BinaryElement } from '@/formats/android/binary-xml';
import { viewOf, type Files } from '../files';
import type { Packaging } from './module';

const DEX_PATH = /^classes\d*\.dex$/;
const COMPONENT = /^(activity|activity-alias|service|receiver|provider)$/;

/** A split's file keeps its path, since resources name it so. Code, and a file whose path is taken, go under the split's name. */
export function joinFiles({ base, splits, encoding }: Packaging): { files: Files; dexPaths: string[] } {
  const dexPaths = base.files.entries.map(({ path }) => path).filter((path) => DEX_PATH.test(path));
  if (splits.length === 0) return { files: base.files, dexPaths };
  const sources = new Map(base.files.entries.map(({ path }) => [path, { files: base.files, path }]));
  for (const { split, files } of splits) {
    for (const { path } of files.entries) {
      if (path === MANIFEST_PATH || path === encoding.tablePath) continue;
      const joined = DEX_PATH.test(path) || sources.has(path) ? `${split}/${path}` : path;
      sources.set(joined, { files, path });
      if (DEX_PATH.test(path)) dexPaths.push(joined);
    }
  }
  return { files: viewOf(base.files.name, sources), dexPaths };
}

const isApplication = ({ name }: BinaryElement): boolean => name === 'application';

/** Android takes a split's components, and none of its permissions or flags. Gradle also lists them in the base. */
export function joinManifests({ base, splits }: Packaging): BinaryElement {
  const nameOf = ({ attributes }: BinaryElement): string => {
    const name = String(attributes.get('android:name'));
    return name.startsWith('.') ? base.packageName + name : name;
  };
  const componentsOf = ({ children }: BinaryElement): BinaryElement[] =>
    children.find(isApplication)?.children.filter(({ name }) => COMPONENT.test(name)) ?? [];
  const known = new Set(componentsOf(base.manifest).map(nameOf));
  const added = splits
    .flatMap(({ manifest }) => componentsOf(manifest))
    .filter((component) => !known.has(nameOf(component)) && known.add(nameOf(component)));
  const children = base.manifest.children.map((child) =>
    isApplication(child) ? { ...child, children: [...child.children, ...added] } : child,
  );
  return { ...base.manifest, children };
}
