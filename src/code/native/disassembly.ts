import type { Listing } from '@/domain/listing';
import type { Instruction, Mode } from './capstone';
import { branchTable, decodeRange, modeOf } from './decode';
import { hex, type NativeFunction } from './image';
import { labelOf, ListingWriter, piecesOf, type Piece } from './listing-writer';
import type { Reference } from './reference';
import type { LinkedCode } from './targets';

const MAX_INSTRUCTIONS = 20_000;
const OPERANDS_WIDTH = 32;

export interface Decoded {
  mode: Mode;
  instructions: Instruction[];
  /** Of the part that was decoded. */
  size: number;
  notes: string[];
}

export function decodeFunction({ decoder, image }: LinkedCode, code: NativeFunction): Decoded {
  const mode = modeOf(image, code) as Mode;
  const instructions = decodeRange(decoder, image, mode, code, MAX_INSTRUCTIONS);
  const size = instructions.reduce((sum, one) => sum + one.size, 0);
  const notes = [];
  if (size < code.size) {
    const [limit, left] = [MAX_INSTRUCTIONS, code.size - size].map((count) => count.toLocaleString('en'));
    notes.push(`Only the first ${limit} instructions are shown. The function goes on for ${left} bytes.`);
  }
  if (image.instructionSet === 'arm' && code.isThumb === undefined)
    notes.push(
      `No symbol says whether this is ARM or Thumb code. Its bytes look like ${mode === 'arm' ? 'ARM' : 'Thumb'}.`,
    );
  return { mode, instructions, size, notes };
}

function commentOn(linked: LinkedCode, reference: Reference, operands: string): Piece[] {
  if (reference.kind === 'address' || reference.kind === 'access') {
    const target = linked.operandOf(reference);
    if (target) return piecesOf(target);
    return operands.includes(hex(reference.to)) ? [] : [hex(reference.to)];
  }
  const { target, selector } = linked.calleeOf(reference);
  return [...(target ? piecesOf(target) : []), ...(selector ? [' ', ...piecesOf(selector)] : [])];
}

export function disassemble(linked: LinkedCode, code: NativeFunction): Listing {
  const { mode, instructions, size, notes } = decodeFunction(linked, code);
  const found = linked.reader.referencesIn({ address: code.address, size, isThumb: mode === 'thumb' });
  const references = new Map(found.map((reference) => [reference.from, reference]));
  const shown = new Set(instructions.map(({ address }) => address));
  const isLocal = ({ kind, to }: Reference): boolean =>
    shown.has(to) && (kind === 'jump' || (kind === 'call' && to !== code.address));
  const tableOf = (instruction: Instruction): number[] =>
    mode === 'thumb'
      ? branchTable(linked.image, instruction, code.address + size).filter((to) => shown.has(to))
      : [];
  const labels = new Set([...found.filter(isLocal).map(({ to }) => to), ...instructions.flatMap(tableOf)]);
  const width = (code.address + size).toString(16).length;

  const writer = new ListingWriter('assembly', code.address);
  if (code.mangledName) writer.line([`; ${code.mangledName}`]);
  writer.line([{ text: code.name, address: code.address, isDefinition: true }, ':']);
  for (const instruction of instructions) {
    const { address, mnemonic, operands } = instruction;
    if (labels.has(address)) writer.line([{ text: labelOf(address), address, isDefinition: true }, ':']);
    const start = `  ${address.toString(16).padStart(width, '0')}  ${mnemonic.padEnd(7)} `;
    const reference = references.get(address);
    const written = reference && isLocal(reference) ? /#?(0x[\da-f]+|\b\d)$/.exec(operands) : null;
    if (reference && written) {
      writer.line(
        [start + operands.slice(0, written.index), { text: labelOf(reference.to), address: reference.to }],
        [address],
      );
      continue;
    }
    const comment = reference ? commentOn(linked, reference, operands) : [];
    writer.line(
      [start + operands.padEnd(OPERANDS_WIDTH), ...(comment.length > 0 ? [' ; ', ...comment] : [])],
      [address],
    );
  }
  return writer.finish(notes);
}
