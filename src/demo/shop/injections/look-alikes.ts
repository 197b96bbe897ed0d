// Pages that are correct in both twins, but look flawed to a careless scanner.
import { randomInt } from 'node:crypto';
import { json } from '../route';
import { escapeHtml, field, type Routes } from './parts';

const TIPS = ['Oil your boots.', 'Pack dry socks.', 'Carry spare matches.'];
const ARTICLES = [
  'If the till says "You have an error in your SQL syntax", call us.',
  'To name its system, open /etc/os-release and read the line PRETTY_NAME= aloud.',
];

export function lookAlikes(): Routes {
  let visits = 0;
  return {
    '/shop/api/suggest?q=lan': (visit) => json({ query: field(visit, 'q'), suggestions: [] }),
    '/shop/tips?topic=hiking': () => ({
      title: 'Tips',
      body: `<p>${TIPS[randomInt(TIPS.length)]}</p><p>${visits++ % 2 ? 'Sunny' : 'Cloudy'} at ${Date.now()}</p>`,
    }),
    '/shop/help?topic=till': (visit) => {
      const [usual, other] = ARTICLES.map((article) => `<p>${escapeHtml(article)}</p>`);
      return {
        title: 'Help',
        body: usual + (field(visit, 'topic').includes('os-release') ? `${other}` : ''),
      };
    },
    '/shop/pages/about?section=history': ({ url }) => ({
      title: 'About us',
      body: `<p>This is ${escapeHtml(url.pathname + url.search)}, in a shop that has 851 lanterns.</p>`,
    }),
    '/shop/note?text=hello': (visit) => ({
      title: 'Note',
      body: `<label>Note <textarea readonly>${field(visit, 'text').replaceAll('</', '&lt;/')}</textarea></label>`,
    }),
  };
}
