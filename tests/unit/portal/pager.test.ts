import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { PagerIfNeeded } from '@/ui/table/pager';

it.each([
  ['is absent from a short list', { page: 1, pageSize: 10 }, 10, false],
  ['leads through a long list', { page: 1, pageSize: 10 }, 11, true],
  ['stays when the list shrinks to before the open page', { page: 2, pageSize: 10 }, 10, true],
  ['stays after a larger page size is chosen', { page: 1, pageSize: 100 }, 11, true],
])('the pager %s', (_name, view, count, shown) => {
  const markup = renderToStaticMarkup(createElement(PagerIfNeeded, { view, count }));
  expect(markup.includes('Previous page')).toBe(shown);
});
