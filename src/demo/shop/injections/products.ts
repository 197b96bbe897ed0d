// Enough of an SQL WHERE clause to be injected into: comparisons joined by AND and OR.
export interface Product {
  id: number;
  name: string;
}

const PRODUCTS: Product[] = [
  { id: 1, name: 'lantern' },
  { id: 2, name: 'kettle' },
  { id: 3, name: 'compass' },
];
const TOKEN = /'(?:[^']|'')*'|--.*|\w+|\S/g;

export class SqlError extends Error {}

function syntaxError(token = ''): SqlError {
  return new SqlError(`You have an error in your SQL syntax; check the manual near '${token}' at line 1`);
}

function valueOf(token: string | undefined, product: Product): string {
  if (token === 'id' || token === 'name') return String(product[token]);
  if (token && /^(\d+|'.*')$/s.test(token)) return token.replace(/^'|'$/g, '').replaceAll("''", "'");
  throw syntaxError(token);
}

function holds(tokens: string[], product: Product): boolean {
  const alternatives = [true];
  for (let at = 0; at <= tokens.length; at += 4) {
    const [left, operator = '', right, joint = 'and'] = tokens.slice(at, at + 4);
    if (!/^(=|like)$/i.test(operator) || !/^(and|or)$/i.test(joint))
      throw syntaxError(tokens.slice(at).join(' '));
    const equal = valueOf(left, product) === valueOf(right, product);
    alternatives[0] &&= equal;
    if (/or/i.test(joint)) alternatives.unshift(true);
  }
  return alternatives.includes(true);
}

/** The flawed twin pastes the value into the clause. The correct one binds it. */
export function findProducts(column: keyof Product, value: string, flawed: boolean): Product[] {
  if (!flawed) return PRODUCTS.filter((product) => String(product[column]) === value);
  const clause = column === 'id' ? `id = ${value}` : `name = '${value}'`;
  const tokens = (clause.match(TOKEN) ?? []).filter((token) => !token.startsWith('--'));
  return PRODUCTS.filter((product) => holds(tokens, product));
}
