// A finding's place must outlast obfuscation, which gives the same code other names in each build. A mapping file
// plays no part here, so that a build has the same places with it and without.
import type { Analysis } from '@/code/analysis';
import type { AppClass, Method } from '@/code/members';
import { memo } from '@/code/memo';
import { isCallbackName } from '@/code/platform-types';
import type { CodeSite } from '@/facts/android-code';
import { simpleName } from '@/formats/dex/type-names';

type Stable = CodeSite['stable'];

/** The share of renamed classes from which an app counts as obfuscated throughout. */
const RENAMED_SHARE = 0.3;
const MAX_SEARCHED = 2000;
const SHORT = /^([a-zA-Z][a-zA-Z\d]?|[a-z][a-z\d]{2}|zz\w{1,4}|[Il1]+|[Oo0]+)$|[^\w$-]/;
const SHORT_METHOD = /^([a-zA-Z][a-zA-Z\d]?|zz\w{1,4}|[Il1]+|[Oo0]+)$|[^\w$<>-]/;
const RENAMED_SOURCE = /^(SourceFile|PG|r8-map-id-.*|)$/;
/** Compilers number anonymous classes and lambdas anew in each build. */
const GENERATED_CLASS = /\$(\d|\$).*$/;
const LAMBDA = /^lambda\$(\w+)\$|^(\w+)\$lambda/;

const outerName = (name: string): string => simpleName(name).split('$')[0] ?? '';
const isResourceClass = (name: string): boolean => outerName(name) === 'R';

function looksRenamed({ name, definition: { sourceFile } }: AppClass): boolean {
  const outer = outerName(name);
  if (SHORT.test(outer) || (sourceFile !== undefined && RENAMED_SOURCE.test(sourceFile))) return true;
  return /^[a-z]/.test(outer) && !sourceFile?.startsWith(`${outer}.`);
}

export class StableNames {
  readonly #found = new Map<Method, Stable>();
  #isObfuscated?: boolean;

  constructor(
    private readonly analysis: Analysis,
    /** The classes that the manifest names. No obfuscator may rename them. */
    private readonly kept: ReadonlySet<string>,
  ) {}

  private get isObfuscated(): boolean {
    if (this.#isObfuscated !== undefined) return this.#isObfuscated;
    const { program, libraryOf } = this.analysis;
    const own = [...program.classes.values()].filter(
      ({ name }) =>
        !this.kept.has(name) && !isResourceClass(name) && !libraryOf(name) && !name.includes('$$'),
    );
    return (this.#isObfuscated = own.filter(looksRenamed).length > own.length * RENAMED_SHARE);
  }

  of(method: Method): Stable {
    return memo(this.#found, method, () => this.ownName(method) ?? this.nearest(method));
  }

  private ownName({ owner, name, isVirtual }: Method): Stable | undefined {
    const isFixed = name.startsWith('<') || (isVirtual && isCallbackName(name));
    if (this.isObfuscated)
      return this.kept.has(owner.name) && isFixed ? { className: owner.name, method: name } : undefined;
    const className = owner.name.replace(GENERATED_CLASS, '');
    if (
      !this.kept.has(className) &&
      simpleName(className)
        .split('$')
        .some((part) => SHORT.test(part))
    )
      return undefined;
    const [, inJava, inKotlin] = LAMBDA.exec(name) ?? [];
    return SHORT_METHOD.test(name) ? undefined : { className, method: inJava ?? inKotlin ?? name };
  }

  /** Of the closest callers that have a name, the first in the alphabet. A callback is called by whoever creates it. */
  private nearest(start: Method): Stable {
    const { graph, program } = this.analysis;
    const seen = new Set([start]);
    for (let level = [start]; level.length > 0 && seen.size < MAX_SEARCHED;) {
      level = level
        .flatMap((method) => {
          const isCalledBack = method.isVirtual && isCallbackName(method.name);
          if (method.name === '<clinit>') return method.owner.methods;
          return (isCalledBack ? graph.creatorsOf(method.owner) : graph.callersOf(method)).map(
            (user) => user.method,
          );
        })
        .filter((method) => !seen.has(method) && seen.add(method));
      const [first] = level
        .flatMap((method) => this.ownName(method) ?? [])
        .sort((a, b) => (`${a.className} ${a.method}` < `${b.className} ${b.method}` ? -1 : 1));
      if (first) return first;
    }
    if (this.kept.has(start.owner.name)) return { className: start.owner.name };
    const platformType = program.supertypes(start.owner.name).find((type) => !program.classes.has(type));
    return { className: platformType ? `an obfuscated ${platformType}` : 'obfuscated code' };
  }
}
