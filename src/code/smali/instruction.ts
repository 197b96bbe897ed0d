import { readMethodHandle } from '@/formats/dex/call-sites';
import type { CodeItem } from '@/formats/dex/code-item';
import { exactNumberAt, type Instruction } from '@/formats/dex/instructions';
import { OPCODES, type Opcode } from '@/formats/dex/opcodes';
import { fractionComment, hex, integerText } from './literals';
import { writeCallSite, writeHandle } from './values';
import type { SmaliWriter } from './writer';

// prettier-ignore
type OperandKind =
  | 'none' | 'label' | 'number' | 'constant' | 'wide constant'
  | 'string' | 'type' | 'prototype' | 'fields' | 'methods' | 'handle' | 'call site';

function operandKindOf({ name, format, effect }: Opcode): OperandKind {
  if (format.endsWith('x')) return 'none';
  if (format.endsWith('t')) return 'label';
  if (effect === 'number') return name.startsWith('const-wide') ? 'wide constant' : 'constant';
  if (!format.endsWith('c')) return 'number';
  if (effect === 'string') return 'string';
  if (/^(static-)?(get|put)$/.test(effect)) return 'fields';
  if (name.startsWith('invoke-')) return name.startsWith('invoke-custom') ? 'call site' : 'methods';
  if (name === 'const-method-handle') return 'handle';
  return name === 'const-method-type' ? 'prototype' : 'type';
}

/** By opcode. */
export const OPERAND_KINDS = OPCODES.map(operandKindOf);

/** By opcode, the start of the label that it points to. */
export const LABEL_PREFIXES = OPCODES.map(({ name, effect }) => {
  if (effect === 'switch') return `:${name[0]}switch_data_`;
  return effect === 'if' ? ':cond_' : effect === 'goto' ? ':goto_' : ':array_';
});

/** A jump before the start of a method is damage, but still needs a name. */
export const labelText = (prefix: string, address: number): string => prefix + (address >>> 0).toString(16);

const registerNames = (letter: string): string[] =>
  Array.from({ length: 256 }, (_, number) => letter + number);
const [LOCALS, PARAMETERS] = [registerNames('v'), registerNames('p')];

export function registerText({ registers, ins }: CodeItem, register: number): string {
  const parameter = register - registers + ins;
  return parameter >= 0 ? (PARAMETERS[parameter] ?? `p${parameter}`) : (LOCALS[register] ?? `v${register}`);
}

/** Says whether there were any to write. */
function writeRegisters(
  out: SmaliWriter,
  code: CodeItem,
  { opcode: { format }, registers }: Instruction,
): boolean {
  const first = registers[0];
  if (first !== undefined && (format === '3rc' || format === '4rcc')) {
    const last = first + registers.length - 1;
    const isParameter = first >= code.registers - code.ins;
    out.add(` {${registerText(code, first)} .. ${isParameter ? registerText(code, last) : `v${last}`}}`);
    return true;
  }
  const isList = format === '35c' || format === '45cc' || format[1] === 'r';
  if (isList) out.add(' {');
  let separator = isList ? '' : ' ';
  for (const register of registers) {
    out.add(separator).add(registerText(code, register));
    separator = ', ';
  }
  if (isList) out.add('}');
  return isList || first !== undefined;
}

/** Goes on with the current line, and leaves it open. */
export function writeInstruction(out: SmaliWriter, code: CodeItem, instruction: Instruction): SmaliWriter {
  const { at, opcode, operand } = instruction;
  const { phrases } = out;
  const number = (code.units[at] ?? 0) & 0xff;
  const kind = OPERAND_KINDS[number] ?? 'none';
  const hasRegisters = writeRegisters(out.add(opcode.name), code, instruction);
  if (kind === 'none') return out;
  out.add(hasRegisters ? ', ' : ' ');
  switch (kind) {
    case 'label':
      return out.add(labelText(LABEL_PREFIXES[number] ?? '', operand));
    case 'number':
      return out.add(hex(operand));
    case 'constant':
      return out.add(hex(operand) + fractionComment(operand));
    case 'wide constant': {
      const value = opcode.format === '51l' ? exactNumberAt(code.units, at * 2 + 2, 8) : BigInt(operand);
      return out.add(integerText(value) + fractionComment(value));
    }
    case 'string':
      return out.phrase(phrases.string(operand));
    case 'type':
      return out.phrase(phrases.type(operand));
    case 'prototype':
      return out.phrase(phrases.prototype(operand));
    case 'fields':
    case 'methods':
      out.member(kind, operand);
      return opcode.effect === 'dynamic'
        ? out.add(', ').phrase(phrases.prototype(code.units[at + 3] ?? 0))
        : out;
    case 'handle':
      return writeHandle(out, readMethodHandle(phrases.dex, operand));
    case 'call site':
      return writeCallSite(out, operand);
  }
}
