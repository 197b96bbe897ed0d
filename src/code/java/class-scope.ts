import { FormatError } from '@/formats/byte-reader';
import type { Member } from '@/formats/dex/dex-file';
import type { FieldReference, MethodReference } from '@/formats/dex/tables';
import { descriptorOf, isPrimitive, simpleName } from '@/formats/dex/type-names';
import type { AppClass } from '../members';
import { memo } from '../memo';
import type { Program } from '../program';
import type { Spelling } from '../smali/excerpt';
import { fieldSymbol, methodSymbol } from '../smali/symbols';
import { identifier, packageOf, qualified } from './identifiers';
import { MAX_CHARACTERS } from './limits';
import { STATIC } from './modifiers';
import { SourceText, type Line } from './source-text';

export type Names = Pick<Spelling, 'type' | 'member'>;

const PLATFORM_INNER = /^((?:javax?|android)\.[\w.]+)((?:\$[A-Z]\w*)+)$/;
const methodSymbols = new WeakMap<MethodReference, string>();

export function symbolOf(member: MethodReference | FieldReference): string {
  if ('type' in member) return fieldSymbol(member);
  const symbol = methodSymbols.get(member) ?? methodSymbol(member);
  methodSymbols.set(member, symbol);
  return symbol;
}

const roots = new WeakMap<Program, Set<string>>();

function rootsOf(program: Program): Set<string> {
  const found =
    roots.get(program) ??
    new Set(['java', 'android', ...[...program.classes.keys()].map((name) => name.split('.', 1)[0] ?? '')]);
  roots.set(program, found);
  return found;
}

function fieldsOf({ unit: { dex }, definition }: AppClass): ClassScope['fields'] {
  try {
    const fields = dex.fieldsOf(definition).map((member) => ({ ...member, field: dex.field(member.index) }));
    const length = fields.reduce(
      (sum, { field: { owner, name, type } }) => sum + owner.length + name.length + type.length,
      0,
    );
    return length > MAX_CHARACTERS ? undefined : fields;
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return undefined;
  }
}

/** How one class's source names types and members, and what it must import to do so. */
export class ClassScope {
  readonly text = new SourceText();
  readonly package: string;
  /** Absent if they cannot be read. */
  readonly fields?: (Member & { field: FieldReference })[];
  /** The first parts of the app's qualified names. */
  readonly #roots: Set<string>;
  readonly #fieldNames: Set<string>;
  /** The names of those that need no class before them. */
  readonly staticFields = new Set<string>();
  /** The type that each simple name stands for. */
  readonly #claims = new Map<string, string>();
  readonly #types = new Map<string, string>();
  readonly #members = new Map<MethodReference | string, string>();

  constructor(
    readonly program: Program,
    readonly appClass: AppClass,
    readonly names: Names,
  ) {
    const shown = names.type(appClass.name);
    this.package = packageOf(shown);
    this.#claims.set(simpleName(shown), appClass.name);
    this.#roots = rootsOf(program);
    this.fields = fieldsOf(appClass);
    this.#fieldNames = new Set(this.fields?.map(({ field }) => names.member(field)));
    for (const { accessFlags, field } of this.fields ?? [])
      if (accessFlags & STATIC && !this.#roots.has(field.name)) this.staticFields.add(this.memberName(field));
  }

  type(name: string): string {
    return memo(this.#types, name, () => {
      if (name.endsWith('[]')) return `${this.type(name.slice(0, -2))}[]`;
      if (isPrimitive(name)) return name;
      return this.text.link(this.spell(name), descriptorOf(name));
    });
  }

  /** The class's own name, where it defines the class or a constructor. */
  ownName(symbol: string): string {
    return this.text.link(identifier(simpleName(this.names.type(this.appClass.name))), symbol, true);
  }

  memberName(member: MethodReference | FieldReference): string {
    return identifier(this.names.member(member));
  }

  member(member: MethodReference | FieldReference): string {
    const key = 'type' in member ? `${member.owner} ${member.name} ${member.type}` : member;
    return memo(this.#members, key, () => this.text.link(this.memberName(member), symbolOf(member)));
  }

  definition(member: MethodReference | FieldReference): string {
    return this.text.link(this.memberName(member), symbolOf(member), true);
  }

  /** A word that stands for a constructor or an initialiser. */
  keyword(word: string, method: MethodReference, isDefinition = false): string {
    return this.text.link(word, symbolOf(method), isDefinition);
  }

  /** The type after `new`, which leads to the constructor. */
  constructed(type: string, method: MethodReference): string {
    return this.text.link(this.spell(type), symbolOf(method));
  }

  /** Whether a local variable of the name would hide a field, a class or a package. */
  isReserved(name: string): boolean {
    return this.staticFields.has(name) || this.#roots.has(name) || this.isNeighbour(name);
  }

  imports(): Line[] {
    return [...this.#claims.values()]
      .map((name) => ({ name, shown: this.names.type(name) }))
      .filter(({ shown }) => !['java.lang', '', this.package].includes(packageOf(shown)))
      .sort((a, b) => (a.shown < b.shown ? -1 : 1))
      .map(({ name, shown }) => ({
        depth: 0,
        text: `import ${this.text.link(qualified(shown), descriptorOf(name))};`,
      }));
  }

  private isNeighbour(simple: string): boolean {
    return this.program.classes.has(`${this.package}.${simple}`);
  }

  /** The app's inner classes stand alone, under their `$` names. The platform's are written as in its manual. */
  private spell(name: string): string {
    const [, outer, inner = ''] = (!this.program.classes.has(name) && PLATFORM_INNER.exec(name)) || [];
    if (outer) return this.spell(outer) + inner.replaceAll('$', '.');
    const shown = this.names.type(name);
    return this.claim(name, shown) ? identifier(simpleName(shown)) : qualified(shown);
  }

  /** An obfuscator's lower-case names could be taken for variables, so only those of this package are short. */
  private claim(name: string, shown: string): boolean {
    const simple = simpleName(shown);
    if (name === this.appClass.name) return true;
    if (this.#fieldNames.has(simple)) return false;
    if (/^[a-z]/.test(simple) && !(packageOf(shown) === this.package && this.isNeighbour(simple)))
      return false;
    if (packageOf(shown) === 'java.lang' && this.isNeighbour(simple)) return false;
    return memo(this.#claims, simple, () => name) === name;
  }
}
