// Cross-site scripting: reflected in each context, stored, and in the page's own script.
import { randomBytes } from 'node:crypto';
import type { Visit } from '../route';
import { escapeHtml, field, type Routes } from './parts';

const MAX_REVIEWS = 100;
const MAX_REVIEW_LENGTH = 500;

function shown({ flawed }: Visit, text: string): string {
  return flawed ? text : escapeHtml(text);
}

function reviews(): Routes[string] {
  const token = randomBytes(16).toString('hex');
  let written = [{ name: 'Robin', text: 'The lantern is bright.' }];
  return (visit) => {
    if (visit.method === 'POST') {
      if (field(visit, 'csrf_token') !== token) return { status: 403, body: 'The form has expired.\n' };
      const [name = '', text = ''] = ['name', 'text'].map((key) =>
        field(visit, key).slice(0, MAX_REVIEW_LENGTH),
      );
      written = [...written, { name, text }].slice(-MAX_REVIEWS);
      return { status: 303, headers: { location: '/shop/reviews' }, body: '' };
    }
    const items = written.map(({ name, text }) => `<li>${escapeHtml(name)}: ${shown(visit, text)}</li>\n`);
    return {
      title: 'Reviews',
      body: `<form action="/shop/reviews" method="post">
<input type="hidden" name="csrf_token" value="${token}">
<label>Name <input name="name"></label>
<label>Review <textarea name="text"></textarea></label>
<button>Post</button>
</form>
<ul>${items.reverse().join('')}</ul>`,
    };
  };
}

export function echoes(): Routes {
  return {
    '/shop/search?q=lantern': (visit) => ({
      title: 'Search',
      body: `<p>You searched for ${shown(visit, field(visit, 'q'))}.</p>`,
    }),
    '/shop/filter?colour=red': (visit) => {
      // Encoding the brackets is not enough inside an attribute.
      const colour = visit.flawed
        ? field(visit, 'colour').replace(/[<>]/g, '')
        : escapeHtml(field(visit, 'colour'));
      return { title: 'Filter', body: `<label>Colour <input readonly value="${colour}"></label>` };
    },
    '/shop/compare?with=kettle': (visit) => {
      const other = field(visit, 'with');
      const literal = visit.flawed
        ? `'${other.replace(/[<>]/g, '')}'`
        : JSON.stringify(other).replaceAll('<', '\\u003c');
      return { title: 'Compare', body: `<script>window.comparedWith = ${literal};</script>` };
    },
    '/shop/size-guide?back=/shop': (visit) => {
      const back = visit.flawed || /^\/\w/.test(field(visit, 'back')) ? field(visit, 'back') : '/shop';
      return { title: 'Size guide', body: `<p><a href="${escapeHtml(back)}">Back</a></p>` };
    },
    '/shop/reviews': reviews(),
    '/shop/welcome': () => ({
      title: 'Welcome',
      body: '<p id="greeting"></p><script src="/shop/welcome.js"></script>',
    }),
    '/shop/welcome.js': ({ flawed }) => ({
      type: 'text/javascript',
      body: `const guest = decodeURIComponent(location.hash.slice(1)) || 'stranger';
document.getElementById('greeting').${flawed ? 'innerHTML' : 'textContent'} = 'Hello, ' + guest;
`,
    }),
  };
}
