import { GraphQLInt, GraphQLObjectType, GraphQLSchema, Kind } from 'graphql';
import '../all-areas';
import { builder } from './builder';
import { limitCost } from './cost';

// Clients declare record ids as Int and send them as digit strings. The type is a shared constant, so it is widened in place.
const DIGITS = /^-?\d{1,10}$/;
const { parseValue, parseLiteral } = GraphQLInt;
GraphQLInt.parseValue = (value) =>
  parseValue(typeof value === 'string' && DIGITS.test(value) ? Number(value) : value);
GraphQLInt.parseLiteral = (node) =>
  parseLiteral(
    node.kind === Kind.STRING && DIGITS.test(node.value) ? { kind: Kind.INT, value: node.value } : node,
  );

export const schema = limitCost(builder.toSchema());

function publicPart(root: GraphQLObjectType | null | undefined): GraphQLObjectType {
  const { name = '', fields = {} } = root?.toConfig() ?? {};
  const open = Object.entries(fields).filter(([, field]) => field.extensions?.public);
  return new GraphQLObjectType({ name, fields: Object.fromEntries(open) });
}

/** What a guest can call. */
export const publicSchema = new GraphQLSchema({
  query: publicPart(schema.getQueryType()),
  mutation: publicPart(schema.getMutationType()),
});
