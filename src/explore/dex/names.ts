import { classSymbol, fieldSymbol, methodSymbol, stringSymbol } from '@/code/smali/symbols';
import { clipped } from '@/domain/wording';
import type { DexCode } from './dex-code';
import { parseSymbol, type Named } from './symbol';

export const NAME_KINDS = ['class', 'method', 'field', 'string'] as const;
const MAX_SHOWN_STRING = 200;

/** A class, a member or a string, as a list shows it. */
export interface DexName {
  kind: Named['kind'];
  symbol: string;
  name: string;
  /** A method's parameters and result, or a field's type. */
  signature?: string;
  classSymbol?: string;
  fullClassName?: string;
  library?: string;
}

export function splitClassName(name: string): { packageName: string; className: string } {
  const dot = name.lastIndexOf('.');
  return { packageName: name.slice(0, Math.max(dot, 0)), className: name.slice(dot + 1) };
}

export function signatureOf({ shown }: DexCode, shape: { parameters: string[]; returns: string }): string {
  return `(${shape.parameters.map((type) => shown.type(type)).join(', ')}): ${shown.type(shape.returns)}`;
}

export function describe(code: DexCode, named: Named): DexName {
  const { kind } = named;
  if (named.kind === 'string') {
    const { text } = named;
    const name = clipped(text, MAX_SHOWN_STRING);
    return { kind, symbol: stringSymbol(text), name };
  }
  const owner = named.kind === 'class' ? named.name : named.reference.owner;
  const fullClassName = code.shown.type(owner);
  const home = { kind, classSymbol: classSymbol(owner), fullClassName, library: code.libraryOf(owner) };
  if (named.kind === 'class')
    return { ...home, symbol: home.classSymbol, name: splitClassName(fullClassName).className };
  const name = code.shown.member(named.reference);
  return named.kind === 'method'
    ? { ...home, name, symbol: methodSymbol(named.reference), signature: signatureOf(code, named.reference) }
    : {
        ...home,
        name,
        symbol: fieldSymbol(named.reference),
        signature: code.shown.type(named.reference.type),
      };
}

/** Where the app declares what a symbol names. A string has no such place. */
export function definitionOf(code: DexCode, symbol: string): DexName | undefined {
  const named = parseSymbol(symbol);
  if (named.kind === 'string') return undefined;
  if (named.kind === 'class') return code.program.classes.has(named.name) ? describe(code, named) : undefined;
  const owner = code.declarations.declaringClass(named.reference)?.name;
  if (owner === undefined) return undefined;
  named.reference.owner = owner;
  return describe(code, named);
}
