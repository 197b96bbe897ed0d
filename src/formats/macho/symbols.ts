// Layouts are those of <mach-o/nlist.h>, <mach-o/stab.h> and <mach-o/fixup-chains.h>.
import { nameAt, rangeOf } from './bounds';
import { findCommand, linkedData, LOAD_COMMAND, type Image } from './image';

const MAX_IMPORTS = 500_000;
const MAX_SOURCE_PATHS = 5;
const UNDEFINED_EXTERNAL = 0x01;
const DEFINED_EXTERNAL = 0x0f;
const FUNCTION_STAB = 0x24;
const SOURCE_STAB = 0x64;
const OBJECT_STAB = 0x66;
/** Not every stab counts: `strip` itself leaves one behind, of type N_OPT. */
const DEBUG_STABS = new Set([FUNCTION_STAB, SOURCE_STAB, OBJECT_STAB]);
const CHAINED_IMPORT_SIZES: Record<number, number> = { 1: 4, 2: 8, 3: 16 };

export interface Symbols {
  /** As the linker spells them, with the leading underscore. */
  imports: string[];
  debugEntries: number;
  /** The first few source and object files that the debug entries name. */
  sourcePaths: string[];
  /** Whether it exports a snapshot of compiled Dart code. */
  hasDartSnapshot: boolean;
}

function* chainedImports(image: Image): Iterable<string> {
  const fixups = linkedData(image, LOAD_COMMAND.chainedFixups, 'table of chained fixups');
  if (!fixups) return;
  const entrySize = CHAINED_IMPORT_SIZES[fixups.readUInt32LE(20)];
  const compressed = fixups.readUInt32LE(24) !== 0;
  if (!entrySize || compressed) throw new Error('its chained imports have an unknown format');
  const table = rangeOf(fixups, fixups.readUInt32LE(8), fixups.readUInt32LE(16) * entrySize, 'import table');
  const names = fixups.subarray(fixups.readUInt32LE(12));
  for (let at = 0; at < table.length; at += entrySize) {
    yield nameAt(names, entrySize === 16 ? table.readUInt32LE(at + 4) : table.readUInt32LE(at) >>> 9);
  }
}

export function readSymbols(image: Image): Symbols {
  const imports = new Set<string>();
  const addImport = (name: string): void => {
    if (imports.add(name).size > MAX_IMPORTS) throw new Error(`it imports more than ${MAX_IMPORTS} symbols`);
  };
  for (const name of chainedImports(image)) addImport(name);

  const found: Omit<Symbols, 'imports'> = { debugEntries: 0, sourcePaths: [], hasDartSnapshot: false };
  const command = findCommand(image, LOAD_COMMAND.symbolTable);
  if (command) {
    const entrySize = 8 + image.wordSize;
    const field = (index: number): number => command.readUInt32LE(8 + index * 4);
    const table = rangeOf(image.bytes, field(0), field(1) * entrySize, 'symbol table');
    const names = rangeOf(image.bytes, field(2), field(3), 'string table');
    for (let at = 0; at < table.length; at += entrySize) {
      const type = table.readUInt8(at + 4);
      const name = (): string => nameAt(names, table.readUInt32LE(at));
      if (type === UNDEFINED_EXTERNAL) addImport(name());
      else if (type === DEFINED_EXTERNAL) found.hasDartSnapshot ||= name().startsWith('_kDart');
      else if (DEBUG_STABS.has(type)) {
        found.debugEntries++;
        const wanted = type !== FUNCTION_STAB && found.sourcePaths.length < MAX_SOURCE_PATHS;
        if (wanted && /\.\w+\)?$/.test(name())) found.sourcePaths.push(name());
      }
    }
  }
  return { ...found, imports: [...imports] };
}

/** The table holds one ULEB128 distance for each function, and ends at a zero. */
export function countFunctionStarts(image: Image): number {
  let count = 0;
  let continues = false;
  for (const byte of linkedData(image, LOAD_COMMAND.functionStarts, 'table of functions') ?? []) {
    if (byte === 0 && !continues) break;
    continues = byte >= 0x80;
    if (!continues) count++;
  }
  return count;
}
