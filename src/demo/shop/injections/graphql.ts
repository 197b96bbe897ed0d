import {
  buildSchema,
  executeSync,
  getOperationAST,
  GraphQLError,
  NoSchemaIntrospectionCustomRule,
  parse,
  specifiedRules,
  validate,
} from 'graphql';
import { json, type Answer, type Visit } from '../route';
import { field, membersOf, type Routes } from './parts';
import { findProducts } from './products';

const MAX_TOKENS = 500;
const schema = buildSchema(`
  type Product { id: Int!, name: String! }
  type Query { products(name: String!): [Product!] }
  type Mutation { like(id: Int!): Boolean }
`);

function run(visit: Visit): Answer {
  const { flawed, method } = visit;
  const { query, variables } =
    method === 'POST'
      ? membersOf(visit.body)
      : { query: field(visit, 'query'), variables: membersOf(field(visit, 'variables')) };
  const document = parse(String(query), { maxTokens: MAX_TOKENS });
  if (!flawed && method !== 'POST' && getOperationAST(document)?.operation === 'mutation') {
    return json({ errors: [{ message: 'Send mutations by POST.' }] }, { status: 405 });
  }
  const errors = validate(schema, document, [
    ...specifiedRules,
    ...(flawed ? [] : [NoSchemaIntrospectionCustomRule]),
  ]);
  if (errors.length > 0) return json({ errors }, { status: 400 });
  const rootValue = {
    products: ({ name }: { name: string }) => findProducts('name', name, flawed),
    like: true,
  };
  return json(executeSync({ schema, document, rootValue, variableValues: Object(variables) }));
}

export const graphqlApi: Routes = {
  '/shop/graphql': (visit) => {
    try {
      return run(visit);
    } catch (error) {
      if (error instanceof GraphQLError) return json({ errors: [error] }, { status: 400 });
      throw error;
    }
  },
};
