import type { Files } from '../files';

const FRAMEWORKS: { name: string; file?: RegExp; classPrefix?: string }[] = [
  { name: 'capacitor', file: /^assets\/capacitor\.config\.json$/, classPrefix: 'Lcom/getcapacitor/' },
  { name: 'cordova', file: /^assets\/www\/cordova\.js$/ },
  { name: 'dotnet', file: /^lib\/[^/]+\/libmonodroid\.so$/ },
  { name: 'flutter', file: /^lib\/[^/]+\/libflutter\.so$/, classPrefix: 'Lio/flutter/embedding/' },
  { name: 'hermes', file: /^lib\/[^/]+\/libhermes(vm)?\.so$/ },
  { name: 'jetpack-compose', classPrefix: 'Landroidx/compose/ui/' },
  { name: 'react-native', file: /^assets\/index\.android\.bundle$/, classPrefix: 'Lcom/facebook/react/' },
  { name: 'unity', file: /^lib\/[^/]+\/libunity\.so$/, classPrefix: 'Lcom/unity3d/player/' },
];

export function frameworkOfClass(descriptor: string): string | undefined {
  return FRAMEWORKS.find(({ classPrefix }) => classPrefix && descriptor.startsWith(classPrefix))?.name;
}

export function frameworksOfFiles({ entries }: Files): string[] {
  return FRAMEWORKS.filter(({ file }) => file && entries.some(({ path }) => file.test(path))).map(
    ({ name }) => name,
  );
}
