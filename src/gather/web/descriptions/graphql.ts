import {
  buildClientSchema,
  buildSchema,
  getNamedType,
  getNullableType,
  GraphQLError,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  isRequiredArgument,
  isRequiredInputField,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputType,
  type GraphQLSchema,
  type IntrospectionQuery,
} from 'graphql';
import { messageOf, Refusal } from '@/domain/errors';
import { isHarmful } from './harmless';
import { MAX_PARAMETERS, PLACEHOLDER, toParameter, type Fields, type Operation } from './operation';

const MAX_INPUT_STEPS = 200;

function sampleOf(argument: GraphQLArgument): unknown {
  let steps = 0;
  const sample = (given: GraphQLInputType): unknown => {
    const type = getNullableType(given);
    if (++steps > MAX_INPUT_STEPS) return undefined;
    if (isListType(type)) return isInputObjectType(getNamedType(type)) ? [] : [sample(type.ofType)];
    if (isEnumType(type)) return type.getValues()[0]?.name;
    if (isInputObjectType(type)) {
      const required = Object.values(type.getFields()).filter(isRequiredInputField);
      return Object.fromEntries(required.map((field) => [field.name, sample(field.type)]));
    }
    const { name } = getNamedType(type);
    if (/^(Int|Float|Long|BigInt)$/.test(name)) return 1;
    if (/^Date(Time)?$/.test(name)) return name === 'Date' ? '2024-01-15' : '2024-01-15T12:00:00Z';
    return name === 'Boolean' ? false : name === 'ID' ? '1' : PLACEHOLDER;
  };
  return argument.defaultValue ?? sample(argument.type);
}

/** An optional cursor or filter that is made up would only make the query fail. */
function isWorthSending({ name, type, defaultValue }: GraphQLArgument): boolean {
  if (isNonNullType(type) || defaultValue !== undefined) return true;
  return /^(String|ID|Int)$/.test(getNamedType(type).name) && !/^(after|before|cursor|last)$/.test(name);
}

/** A schema does not say where it is served. */
function urlsOn(starts: URL[]): string[] {
  const named = starts.filter(({ pathname }) => /graphql|gql/i.test(pathname));
  if (named.length > 0) return named.map(({ origin, pathname }) => origin + pathname);
  return starts.map(
    ({ origin, pathname }) => origin + (/\/$|\.html?$/.test(pathname) ? '/graphql' : pathname),
  );
}

/** It selects only `__typename`, so the resolver runs and no record is read. */
function operationOf({ name, args, type }: GraphQLField<unknown, unknown>): Operation {
  const sent = args
    .filter(isWorthSending)
    .sort((a, b) => Number(isRequiredArgument(b)) - Number(isRequiredArgument(a)))
    .slice(0, MAX_PARAMETERS);
  const listed = (write: (argument: GraphQLArgument) => string): string =>
    sent.length > 0 ? `(${sent.map(write).join(', ')})` : '';
  const variables = listed((one) => `$${one.name}: ${String(one.type)}`);
  const selection = isLeafType(getNamedType(type)) ? '' : ' { __typename }';
  return {
    method: 'POST',
    source: 'graphql',
    graphql: `query ${name}${variables} { ${name}${listed((one) => `${one.name}: $${one.name}`)}${selection} }`,
    parameters: sent.map((one) => toParameter(one.name, sampleOf(one), 'json')),
    urlsOn,
  };
}

function queriesOf(schema: GraphQLSchema): GraphQLField<unknown, unknown>[] {
  return Object.values(schema.getQueryType()?.getFields() ?? {});
}

/** Reads the schema language, or the `data` of an introspection query. Mutations are never sent. */
export function* graphqlOperations(schema: string | Fields): Generator<Operation> {
  let queries: GraphQLField<unknown, unknown>[];
  try {
    // Federated and hosted schemas use directives that they do not define.
    queries = queriesOf(
      typeof schema === 'string'
        ? buildSchema(withQueryType(schema), { assumeValid: true, noLocation: true })
        : buildClientSchema(schema as unknown as IntrospectionQuery, { assumeValid: true }),
    );
  } catch (error) {
    const line = error instanceof GraphQLError ? error.locations?.[0]?.line : undefined;
    const cause = messageOf(error).slice(0, 200).replace(/\.$/, '');
    throw new Refusal(`it is not a valid GraphQL schema (${line ? `line ${line}: ` : ''}${cause}).`);
  }
  for (const field of queries) if (!isHarmful('GET', field.name)) yield operationOf(field);
}

/** A subgraph only extends `Query`, and the builder drops an extension of nothing. */
function withQueryType(sdl: string): string {
  const onlyExtends = /\bextend\s+type\s+Query\b/.test(sdl) && !/^[ \t]*type\s+Query\b/m.test(sdl);
  return onlyExtends ? `${sdl}\ntype Query` : sdl;
}
