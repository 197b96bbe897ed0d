import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isOpenToGuests, safeRedirect } from '@/domain/portal-path';

it.each([
  '/scan/7',
  '/scan/list?risk=HIGH&search=a.b',
  '/remediation/tickets/ACME-1',
  '/library/agent/@me/a_b~%20',
])('returns to %s after login', (path) => expect(safeRedirect(path)).toBe(path));

it.each([
  '//other.test',
  '/\\other.test',
  '/\t/other.test',
  'https://other.test',
  'javascript:0',
  '/.//other.test',
  '',
  undefined,
])('goes home in place of %j', (path) => expect(safeRedirect(path)).toBe('/'));

it('never leaves the portal', () => {
  const piece = fc.constantFrom('/', '\\', '.', '@', '%2f', '?', '#', ':', '\t', '\n', 'a');
  fc.assert(
    fc.property(fc.string({ unit: piece }), (wanted) => {
      const url = new URL(safeRedirect(wanted), 'https://portal.test');
      expect(url.origin).toBe('https://portal.test');
      expect(url.pathname).not.toMatch(/^\/\//);
    }),
    { numRuns: 2000 },
  );
});

it('opens only the listed paths to guests', () => {
  const open = ['/account/login', '/public/scan/1', '/docs', '/scan/1/share/abc', '/plans/Select'];
  const closed = ['/', '/scan/1', '/accounts', '/publicity', '/settings/access', '/plans'];
  expect([...open, ...closed].filter(isOpenToGuests)).toEqual(open);
});
