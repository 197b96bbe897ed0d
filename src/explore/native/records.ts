import { functionAt, indexBefore, regionAt, type NativeFunction } from '@/code/native/image';
import type { NativeString } from '@/code/native/strings';
import { Refusal } from '@/domain/errors';
import type { NativeSlice } from './binaries';
import { MAX_STRINGS, type OpenSlice } from './open-slice';

export interface FunctionRecord extends Pick<NativeFunction, 'name' | 'mangledName' | 'address' | 'size'> {
  slice: NativeSlice;
  isImport: boolean;
}

export interface StringRecord extends NativeString {
  slice: NativeSlice;
  section: string;
  /** From the start of the file. */
  offset: number;
}

export interface SliceSummary {
  functionCount: number;
  importCount: number;
  stringCount: number;
  isEncrypted: boolean;
  isStripped: boolean;
  notes: string[];
}

export interface Filter {
  offset: number;
  size: number;
  search?: string | null;
  name?: string | null;
}

export const patternOf = (search: string, flags = 'i'): RegExp =>
  new RegExp(
    search
      .trim()
      .slice(0, 1000)
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
    flags,
  );

export function addressOf(symbol: string): number {
  if (!/^0x[\da-f]{1,16}$/i.test(symbol))
    throw new Refusal('Write a native symbol as an address, such as 0x1f40.');
  return Number(symbol);
}

export function functionRecord(
  { slice }: OpenSlice,
  { name, mangledName, address, size }: NativeFunction,
): FunctionRecord {
  return { slice, name, mangledName, address, size, isImport: size === 0 };
}

function stringRecord({ slice, image }: OpenSlice, text: NativeString): StringRecord {
  const { name = '', offset = 0, address = 0 } = regionAt(image, text.address) ?? {};
  return { ...text, slice, section: name, offset: offset + text.address - address };
}

/** The function that holds an address, or the import whose slot it is. */
export function findFunction(open: OpenSlice, address: number): NativeFunction | undefined {
  const imported = open.imports[indexBefore(open.imports, address)];
  return imported?.address === address ? imported : functionAt(open.image, address);
}

export function functionsOf(
  open: OpenSlice,
  { offset, size, search, name, imported }: Filter & { imported?: boolean | null },
): { count: number; rows: FunctionRecord[] } {
  const pattern = patternOf(search ?? '');
  const address = /^0x[\da-f]+$/i.test(search?.trim() ?? '') ? findFunction(open, Number(search)) : undefined;
  const matching = (imported ? open.imports : open.image.functions).filter(
    (one) =>
      (!name || one.name === name || one.mangledName === name) &&
      (!search || one === address || pattern.test(one.name) || pattern.test(one.mangledName ?? '')),
  );
  return {
    count: matching.length,
    rows: matching.slice(offset, offset + size).map((one) => functionRecord(open, one)),
  };
}

export function stringsOf(
  open: OpenSlice,
  { offset, size, search, name }: Filter,
): { count: number; rows: StringRecord[] } {
  const pattern = patternOf(search ?? '');
  const matching = open.strings.filter(
    ({ value }) => (!name || value === name) && (!search || pattern.test(value)),
  );
  return {
    count: matching.length,
    rows: matching.slice(offset, offset + size).map((one) => stringRecord(open, one)),
  };
}

export function summaryOf({ image, imports, strings, obstacle }: OpenSlice): SliceSummary {
  const { functions, isEncrypted } = image;
  const unnamed = functions.filter(({ isNamed }) => !isNamed).length;
  const counted = (count: number): string => count.toLocaleString('en');
  // Even with all symbols, a few pieces of code have none.
  const isStripped = unnamed > (image.lacksSymbols ? 0 : functions.length / 10);
  const notes = [
    obstacle,
    isStripped &&
      `This binary is stripped: ${counted(unnamed)} of its ${counted(functions.length)} functions are known only by their addresses.`,
    strings.length === MAX_STRINGS && `Only the first ${counted(MAX_STRINGS)} strings are listed.`,
    ...image.notes,
  ].filter((note) => typeof note === 'string');
  const counts = {
    functionCount: functions.length,
    importCount: imports.length,
    stringCount: strings.length,
  };
  return { ...counts, isEncrypted, isStripped, notes };
}
