// The package is held at 2.0.313. Later versions have a file for each icon, 50,000 in all, which doubles an install.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Plugin } from 'vite';

const ICONS = '@fluentui/react-icons';
const ICON_IMPORT = /import \{([^}]*)\} from ["']@fluentui\/react-icons["'];?/g;
const LIB = path.resolve(createRequire(import.meta.url).resolve(ICONS), '../../lib');
const ONE_ICON = /\/single-icons\/(\w+)\.js$/;

/** The statement that defines each icon. */
function readIcons(): Map<string, string> {
  const chunks = ['icons', 'sizedIcons'].flatMap((folder) =>
    readdirSync(path.join(LIB, folder))
      .filter((file) => file.endsWith('.js'))
      .map((file) => readFileSync(path.join(LIB, folder, file), 'utf8')),
  );
  const statements = chunks.flatMap((chunk) => [...chunk.matchAll(/^export const (\w+) = .*/gm)]);
  return new Map(statements.map(([statement, name = '']) => [name, statement]));
}

/**
 * Fluent keeps its 20,000 icons in a few large modules. They are slow to bundle, and a page that uses one icon of a
 * module loads all that any page uses of it. This makes a module of each icon that is used.
 */
export function singleIcons(): Plugin {
  const icons = readIcons();
  const importOf = (specifier: string): string => {
    const [name = ''] = specifier.split(' ');
    const source = icons.has(name) ? `${ICONS}/single-icons/${name}.js` : ICONS;
    return `import { ${specifier} } from '${source}';`;
  };
  return {
    name: 'single-icons',
    apply: 'build',
    transform: {
      filter: { code: ICONS },
      handler: (code) =>
        code.replace(ICON_IMPORT, (_, names: string) =>
          (names.match(/\w+( as \w+)?/g) ?? []).map(importOf).join(''),
        ),
    },
    resolveId: {
      order: 'pre',
      filter: { id: ONE_ICON },
      handler: (id) => path.join(LIB, path.posix.relative(ICONS, id)),
    },
    load: {
      filter: { id: [ONE_ICON, /\/react-icons\/lib\/(icons|sizedIcons)\/chunk-/] },
      handler(id) {
        const statement = icons.get(ONE_ICON.exec(id)?.[1] ?? '');
        // Nothing is taken from a large module any more.
        if (!statement) return 'export {};';
        return `import { createFluentIcon } from '../utils/createFluentIcon';\n${statement}`;
      },
    },
  };
}
