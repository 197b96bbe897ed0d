// SQL injection, through each kind of parameter.
import { randomInt } from 'node:crypto';
import { unescape } from 'node:querystring';
import { json, type Answer } from '../route';
import { escapeHtml, failure, field, membersOf, type Routes } from './parts';
import { findProducts, SqlError, type Product } from './products';

function listing(title: string, products: Product[]): Answer {
  const items = products.map(({ name }) => `<li>Our ${name} is in stock.</li>`);
  return { title, body: items.length > 0 ? `<ul>${items.join('')}</ul>` : '<p>Nothing matches.</p>' };
}

function catching(answer: () => Answer, onError: (message: string) => Answer): Answer {
  try {
    return answer();
  } catch (error) {
    if (error instanceof SqlError) return onError(error.message);
    throw error;
  }
}

export const queries: Routes = {
  '/shop/product?id=1': (visit) =>
    catching(() => listing('Product', findProducts('id', field(visit, 'id'), visit.flawed)), failure),
  // It hides its errors, repeats the input and changes by itself, so only true and false conditions tell.
  '/shop/stock?item=lantern': (visit) => {
    const item = field(visit, 'item');
    const { title, body } = catching(
      () => listing('Stock', findProducts('name', item, visit.flawed)),
      () => listing('Stock', []),
    );
    return {
      title,
      body: `<p>${randomInt(1000)} people are looking for ${escapeHtml(item)}.</p>${String(body)}`,
    };
  },
  '/shop/aisles/1': ({ url, flawed }) => {
    const aisle = unescape(url.pathname.replace('/shop/aisles/', ''));
    return catching(() => listing('Aisle', findProducts('id', aisle, flawed)), failure);
  },
  '/shop/planner': () => ({
    title: 'Trip planner',
    body: '<p id="plan"></p><script src="/shop/planner.js"></script>',
  }),
  '/shop/planner.js': () => ({
    type: 'text/javascript',
    body: `const ask = (path, data) =>
  fetch(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(data) })
    .then((reply) => reply.text())
    .then((text) => document.getElementById('plan').append(text));
ask('/shop/api/availability', { item: 'kettle', quantity: 2 });
ask('/shop/graphql', { query: 'query ($name: String!) { products(name: $name) { id } }', variables: { name: 'compass' } });
`,
  }),
  '/shop/api/availability': ({ body, flawed }) =>
    catching(
      () => json({ available: findProducts('name', String(membersOf(body).item), flawed).length > 0 }),
      (error) => json({ error }, { status: 500 }),
    ),
};
