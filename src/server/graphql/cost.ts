// Lists inside lists multiply, and their lengths are known only as they are read. So cost is counted as a query runs.
import {
  defaultFieldResolver,
  getNamedType,
  isCompositeType,
  isObjectType,
  type GraphQLField,
  type GraphQLSchema,
} from 'graphql';
import { Refusal } from '@/domain/errors';

export const MAX_COST = 500_000;
/** A paged field reads the database once for each parent, so it is paid for before it runs. */
const PAGE_COST = 50;

export const TOO_COSTLY = `The query costs more than the limit of ${MAX_COST.toLocaleString('en')}. Ask for smaller pages, or fewer lists inside lists.`;
const refusal = new Refusal(TOO_COSTLY);

/** By the variables of an execution, which is one object for all of its fields. */
const spent = new WeakMap<object, number>();

function charge(execution: object, cost: number): void {
  const total = (spent.get(execution) ?? 0) + cost;
  spent.set(execution, total);
  if (total > MAX_COST) throw refusal;
}

function meter(field: GraphQLField<unknown, unknown>): void {
  const resolve = field.resolve ?? defaultFieldResolver;
  const before = field.args.some(({ name }) => name === 'numberElements') ? PAGE_COST : 1;
  field.resolve = (parent, args, context, info) => {
    charge(info.variableValues, before);
    const count = (value: unknown): unknown => {
      if (Array.isArray(value)) charge(info.variableValues, value.length);
      return value;
    };
    const result = resolve(parent, args, context, info);
    return result instanceof Promise ? result.then(count) : count(result);
  };
}

/** Each object in a reply costs 1. */
export function limitCost(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields()))
      if (isCompositeType(getNamedType(field.type))) meter(field);
  }
  return schema;
}
