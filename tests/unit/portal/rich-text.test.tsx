import { renderToStaticMarkup } from 'react-dom/server';
import { createElement } from 'react';
import { describe, expect, it } from 'vitest';
import { LinkOpenerContext } from '@/ui/surroundings';
import { HtmlView } from '@/ui/text/html-view';
import { MarkdownView } from '@/ui/text/markdown-view';

const host = { session: () => ({ serverUrl: 'http://portal.test' }), openLink() {} };
const render = (view, props) =>
  renderToStaticMarkup(createElement(LinkOpenerContext, { value: host }, createElement(view, props)));
const markdown = (text) => render(MarkdownView, { text });
const html = (text) => render(HtmlView, { html: text });

describe('Markdown', () => {
  it('shows HTML as text', () => {
    expect(markdown('a <b onclick="x()">b</b>')).toContain('a &lt;b onclick=');
  });

  it('links to the portal and the web, and to no other scheme', () => {
    expect(markdown('[a](/scan/1)')).toContain('href="http://portal.test/scan/1"');
    expect(markdown('[a](https://shop.test)')).toContain('target="_blank" rel="noopener noreferrer"');
    expect(markdown('[a](javascript:x) [b](//shop.test) [c](data:image/png;base64,AA)')).not.toContain(
      'href',
    );
  });

  it('shows an embedded image, and only links to a remote one', () => {
    expect(markdown('![dot](data:image/png;base64,AAAA)')).toContain('<img');
    expect(markdown('![dot](https://shop.test/a.png) ![](/apis/job/result/1/)')).not.toContain('<img');
  });

  it('keeps runs of blank lines, outside code', () => {
    expect(markdown('one\n\ntwo\n\n\n\nthree')).toContain('<p>two</p>\n<p style="padding-top:2lh">three</p>');
    expect(markdown('```\none\n\n\n\ntwo\n```')).not.toContain('padding-top');
  });

  it('folds code after 20 lines', () => {
    const code = (count) =>
      markdown(['```', ...Array.from({ length: count }, (_, n) => `line ${n + 1}`), '```'].join('\n'));
    expect(code(20)).not.toContain('Show all');
    expect(code(21)).toContain('Show all 21 lines');
    expect(code(21)).not.toContain('line 21');
  });
});

describe('HTML', () => {
  it('keeps formatting, and reads nothing as Markdown', () => {
    expect(html('<b>bold</b> *plain*\n\n    <i>indented</i>')).toContain(
      '<b>bold</b> *plain*\n\n    <i>indented</i>',
    );
  });

  it('drops whatever runs, styles or loads', () => {
    const shown =
      html(`<script>x()</script><iframe src="https://shop.test"></iframe><p onclick="x()" style="color:red">kept</p>
      <picture><source srcset="https://shop.test/a.png"><img src="https://shop.test/b.png" onerror="x()"></picture>
      <link rel="stylesheet" href="https://shop.test/a.css"><form action="/x"><a href="javascript:x()">a</a></form>`);
    expect(shown).toContain('<p>kept</p>');
    expect(shown).not.toMatch(/x\(\)|<(script|iframe|img|source|link|form)|color:red/);
  });
});
