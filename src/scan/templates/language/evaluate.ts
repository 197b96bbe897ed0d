import { HELPERS, helperName, type HelperContext } from './helpers';
import type { Expression, Placeholder, Text } from './parse';
import { testRegex } from './regex';
import { areEqual, attempt, joined, NoValue, numberOf, requireRoom, textOf, type Value } from './values';

export interface Scope extends HelperContext {
  get(name: string): Value | undefined;
  /** Whether a placeholder with no value, within a string, stays as it was written. */
  lenient?: boolean;
}

const whole = (value: number): bigint => BigInt(Math.trunc(value));
const shift = (value: number): bigint => whole(Math.min(Math.max(value, 0), 64));
const ARITHMETIC: Record<string, ((left: number, right: number) => number | bigint) | undefined> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
  '**': (left, right) => left ** right,
  '&': (left, right) => whole(left) & whole(right),
  '|': (left, right) => whole(left) | whole(right),
  '^': (left, right) => whole(left) ^ whole(right),
  '<<': (left, right) => whole(left) << shift(right),
  '>>': (left, right) => whole(left) >> shift(right),
};

function truthOf(value: Value): boolean {
  if (typeof value === 'boolean') return value;
  if (value === 'true' || value === 'false') return value === 'true';
  throw new NoValue('a value is neither true nor false');
}

function finite(value: number): number {
  if (!Number.isFinite(value)) throw new NoValue('a sum has no result');
  return value;
}

function order(left: Value, right: Value): number {
  if (typeof left !== 'string' || typeof right !== 'string') return numberOf(left) - numberOf(right);
  return left < right ? -1 : Number(left > right);
}

function combine(operator: string, left: Value, right: Value): Value {
  switch (operator) {
    case '==':
      return areEqual(left, right);
    case '!=':
      return !areEqual(left, right);
    case '<':
      return order(left, right) < 0;
    case '<=':
      return order(left, right) <= 0;
    case '>':
      return order(left, right) > 0;
    case '>=':
      return order(left, right) >= 0;
    case '=~':
      return testRegex(textOf(right), textOf(left));
    case '!~':
      return !testRegex(textOf(right), textOf(left));
    case 'in':
      return [right].flat().some((one) => areEqual(left, one));
  }
  if (operator === '+' && (typeof left === 'string' || typeof right === 'string'))
    return joined([textOf(left), textOf(right)]);
  return finite(Number(ARITHMETIC[operator]?.(finite(numberOf(left)), finite(numberOf(right)))));
}

function operate(operator: string, operands: Expression[], scope: Scope): Value {
  const operand = (index: number): Value => evaluate(operands[index] as Expression, scope);
  if (operands.length === 1) {
    if (operator === '!') return !truthOf(operand(0));
    return operator === '-' ? -numberOf(operand(0)) : -Math.trunc(numberOf(operand(0))) - 1;
  }
  if (operator === '?') return operand(truthOf(operand(0)) ? 1 : 2);
  if (operator === '??') return attempt(() => operand(0)) ?? operand(1);
  if (operator === '&&') return truthOf(operand(0)) && truthOf(operand(1));
  if (operator === '||') return truthOf(operand(0)) || truthOf(operand(1));
  return combine(operator, operand(0), operand(1));
}

/** Throws `NoValue`, or a `Refusal` at a limit. */
export function evaluate(expression: Expression, scope: Scope): Value {
  switch (expression.kind) {
    case 'literal':
      return expression.value;
    case 'text':
      return render(expression.text, scope, scope.lenient ? asWritten : undefined);
    case 'name': {
      const value = scope.get(expression.name);
      if (value === undefined) throw new NoValue(`"${expression.name}" has no value`);
      return value;
    }
    case 'list':
      return evaluateAll(expression.operands, scope);
    case 'operation':
      scope.checkTime();
      return operate(expression.operator, expression.operands, scope);
    case 'call': {
      scope.checkTime();
      const helper = HELPERS.get(helperName(expression.name));
      if (!helper) throw new NoValue(`there is no helper "${expression.name}"`);
      const value = helper.run(evaluateAll(expression.operands, scope), scope);
      if (typeof value === 'string') requireRoom(value.length);
      return value;
    }
  }
}

function sizeOf(value: Value): number {
  if (!Array.isArray(value)) return typeof value === 'string' ? value.length : 1;
  return value.reduce((sum: number, one) => sum + sizeOf(one) + 1, 0);
}

function evaluateAll(operands: Expression[], scope: Scope): Value[] {
  let size = 0;
  return operands.map((operand) => {
    const value = evaluate(operand, scope);
    requireRoom((size += sizeOf(value)));
    return value;
  });
}

export const asWritten = ({ source }: Placeholder): string => source;

/** Values are put in once, and never read again as placeholders. `otherwise` stands in for one with no value. */
export function render(text: Text, scope: Scope, otherwise?: (part: Placeholder) => string): string {
  let result = '';
  for (const part of text) {
    if (typeof part === 'string') result += part;
    else if (otherwise) result += textOf(attempt(() => evaluate(part.expression, scope)) ?? otherwise(part));
    else result += textOf(evaluate(part.expression, scope));
    requireRoom(result.length);
  }
  return result;
}
