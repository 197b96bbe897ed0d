// Input that seems to reach a template engine, a file system, a shell or a directory.
import { posix } from 'node:path';
import { json } from '../route';
import { escapeHtml, failure, field, type Routes } from './parts';

const MANUALS = '/srv/shop/manuals/';
const MADE_UP_FILES = new Map([
  [`${MANUALS}lantern.txt`, 'Turn the wheel to light the lantern.\n'],
  ['/etc/os-release', 'PRETTY_NAME="Practice Linux 1"\nID=practice\n'],
  ['/etc/passwd', 'root:x:0:0:root:/root:/bin/sh\nshop:x:1000:1000::/srv/shop:/bin/sh\n'],
]);

/** A lookup whose flawed twin reports `error` for a value that matches `breaks`. */
function lookup(title: string, name: string, breaks: RegExp, error: string): Routes[string] {
  return (visit) =>
    visit.flawed && breaks.test(field(visit, name))
      ? failure(error)
      : { title, body: `<p>No news about ${escapeHtml(field(visit, name))}.</p>` };
}

const ODD_QUOTES = /^[^']*'[^']*$/;

export const interpreters: Routes = {
  '/shop/gift-card?name=Robin': (visit) => {
    const name = field(visit, 'name');
    const filled = name.replace(/\{\{\s*(\d{1,6})\s*\*\s*(\d{1,6})\s*\}\}/g, (_, a, b) => String(a * b));
    return { title: 'Gift card', body: `<p>Dear ${escapeHtml(visit.flawed ? filled : name)}, enjoy!</p>` };
  },
  '/shop/manual?file=lantern.txt': (visit) => {
    const file = posix.resolve(MANUALS, field(visit, 'file'));
    const text = visit.flawed || file.startsWith(MANUALS) ? MADE_UP_FILES.get(file) : undefined;
    return text ? { body: text } : { status: 404, body: 'No such manual\n' };
  },
  '/shop/stores?city=Bergen': lookup(
    'Stores',
    'city',
    ODD_QUOTES,
    'lxml.etree.XPathEvalError: Invalid predicate',
  ),
  '/shop/staff?name=Kim': lookup('Staff', 'name', /[()]/, 'ldap_search(): Search: Bad search filter'),
  '/shop/parcel?number=AB12': lookup(
    'Parcel',
    'number',
    ODD_QUOTES,
    'sh: 1: Syntax error: Unterminated quoted string',
  ),
  '/shop/delivery-day?day=2030-01-31': (visit) => {
    if (/^\d{4}-\d\d-\d\d$/.test(field(visit, 'day')))
      return { title: 'Delivery', body: '<p>We can come that day.</p>' };
    return visit.flawed
      ? failure('RangeError: Invalid time value\n    at planRoute (/srv/shop/delivery.js:41:19)')
      : { status: 400, title: 'Delivery', body: '<p>Give the day as year-month-day.</p>' };
  },
  '/shop/api/wishlist?owner=robin': (visit) => {
    const [, operator] = /owner\[(\$\w+)\]/.exec([...visit.fields.keys()].join()) ?? [];
    if (!operator) return json({ owner: field(visit, 'owner'), wishes: [] });
    return visit.flawed
      ? json({ error: `MongoServerError: unknown operator: ${operator}` }, { status: 500 })
      : json({ error: 'owner must be a string' }, { status: 400 });
  },
};
