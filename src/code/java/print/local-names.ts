import { simpleName } from '@/formats/dex/type-names';
import type { ClassScope } from '../class-scope';
import type { Expression, Variable } from '../expression';
import { elementOf, isArray } from '../hierarchy';
import { identifier, isKeyword } from '../identifiers';

// prettier-ignore
const BY_TYPE = new Map(Object.entries({
  boolean: 'flag', byte: 'b', short: 's', char: 'c', int: 'i', long: 'l', float: 'f', double: 'd',
  Object: 'obj', String: 'str', Class: 'cls', Throwable: 'e', StringBuilder: 'builder', CharSequence: 'text',
}));
const PLURALS = new Map(Object.entries({ Object: 'objects', String: 'strings', Class: 'classes' }));
const NOUNS = new Set(['size', 'length', 'iterator', 'next', 'name', 'ordinal', 'index', 'count']);
const MAX_LENGTH = 64;

const lowered = (name: string): string =>
  name.replace(/^[A-Z]+?(?=[A-Z][a-z]|[^A-Z]|$)/, (start) => start.toLowerCase());

function nameOfType(type: string): string {
  const simple = simpleName(type.replaceAll('[]', '')).replace(/^.*\$(?=[A-Za-z])|\$[\d$]*$/g, '');
  if (isArray(type))
    return isArray(elementOf(type)) ? 'arrays' : (PLURALS.get(simple) ?? `${lowered(simple)}s`);
  return /(Exception|Error)$/.test(simple)
    ? 'e'
    : (BY_TYPE.get(simple) ?? (simple.length > 2 ? lowered(simple) : 'obj'));
}

/** Gives each variable a name that no other in scope has. */
export class LocalNames {
  readonly #names = new Map<Variable, string>();
  readonly #taken = new Set<string>();
  readonly #stack: string[] = [];
  readonly #suffixes = new Map<string, number>();

  constructor(private readonly scope: ClassScope) {}

  of(variable: Variable, value?: Expression): string {
    const known = this.#names.get(variable);
    if (known) return known;
    const wanted =
      variable.name ?? this.nameOfValue(value) ?? nameOfType(this.scope.names.type(variable.type));
    const base = isKeyword(wanted) ? `${wanted}Value` : identifier(wanted.slice(0, MAX_LENGTH));
    const isFree = (name: string): boolean => !this.#taken.has(name) && !this.scope.isReserved(name);
    let [name, suffix] = [base, this.#suffixes.get(base) ?? 1];
    while (!isFree(name)) name = `${base}${++suffix}`;
    this.#suffixes.set(base, suffix);
    this.#names.set(variable, name);
    this.#taken.add(name);
    this.#stack.push(name);
    return name;
  }

  /** The names given meanwhile are free again afterwards. */
  inBlock(print: () => void): void {
    const { length } = this.#stack;
    print();
    const freed = this.#stack.splice(length);
    for (const name of freed) this.#taken.delete(name);
    if (freed.length > 0 && length < MAX_LENGTH) this.#suffixes.clear();
  }

  private nameOfValue(value: Expression | undefined): string | undefined {
    if (value?.kind === 'length') return 'length';
    if (value?.kind !== 'call' && value?.kind !== 'field') return undefined;
    const name = this.scope.names.member(value.kind === 'call' ? value.method : value.field);
    if (value.kind === 'field')
      return /^[a-z]\w\w+$/.test(name) ? lowered(name.replace(/^[ms](?=[A-Z])/, '')) : undefined;
    if (NOUNS.has(name) || /^(is|has)[A-Z]\w+$/.test(name)) return name;
    const noun = lowered(/^get([A-Z]\w+)$/.exec(name)?.[1] ?? '');
    return noun && !isKeyword(noun) ? noun : undefined;
  }
}
