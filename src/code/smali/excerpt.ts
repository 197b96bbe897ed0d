import { descriptorOf } from '@/formats/dex/type-names';
import type { FieldReference, MethodReference } from '@/formats/dex/tables';
import type { Body, Step } from '../body';
import { hex } from './literals';

/** How names and literals are shown. */
export interface Spelling {
  type(name: string): string;
  member(reference: MethodReference | FieldReference): string;
  literal(text: string): string;
}

const address = (at: number): string => at.toString(16).padStart(4, '0');

export function methodText(reference: MethodReference, spelling: Spelling): string {
  const type = (name: string): string => descriptorOf(spelling.type(name));
  const { owner, parameters, returns } = reference;
  return `${type(owner)}->${spelling.member(reference)}(${parameters.map(type).join('')})${type(returns)}`;
}

function operandText({ method }: Body, { instruction, call }: Step, spelling: Spelling): string | undefined {
  const { dex } = method.owner.unit;
  const { opcode, operand } = instruction;
  const type = (name: string): string => descriptorOf(spelling.type(name));
  if (call) return methodText(call, spelling);
  if (opcode.effect === 'string') return JSON.stringify(spelling.literal(dex.string(operand)));
  if (/^(static-)?(get|put)$/.test(opcode.effect)) {
    const field = dex.field(operand);
    return `${type(field.owner)}->${spelling.member(field)}:${type(field.type)}`;
  }
  if (opcode.format.endsWith('t')) return `:${address(operand)}`;
  if (opcode.format.endsWith('x')) return undefined;
  const namesType =
    opcode.format.endsWith('c') && opcode.effect !== 'dynamic' && !opcode.name.includes('method');
  return namesType ? type(dex.type(operand)) : hex(operand);
}

/** One instruction as smali spells it, after its address. */
export function stepText(body: Body, step: Step, spelling: Spelling): string {
  const { at, opcode, registers } = step.instruction;
  const first = body.parameters[0] ?? body.registers;
  const names = registers.map((register) => (register >= first ? `p${register - first}` : `v${register}`));
  const listed = /^(35|3r|4)/.test(opcode.format) ? [`{${names.join(', ')}}`] : names;
  const operands = [...listed, operandText(body, step, spelling)].filter(Boolean);
  return `${address(at)}: ${opcode.name} ${operands.join(', ')}`.trimEnd();
}
