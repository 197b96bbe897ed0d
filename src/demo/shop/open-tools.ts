import { json, type Answer } from './route';

const html = (title: string, body: string): Answer => ({
  type: 'text/html',
  body: `<!doctype html>\n<html lang="en"><head><title>${title}</title></head><body>${body}</body></html>\n`,
});
const FORBIDDEN: Answer = { status: 403, body: 'Forbidden\n' };
const HEALTH = { health: { href: '/actuator/health' } };
const policy = (domain: string): Answer => ({
  type: 'application/xml',
  body: `<cross-domain-policy><allow-access-from domain="${domain}"/></cross-domain-policy>`,
});

/** Look-alikes of tools that no page links to. None of them does anything. */
export const OPEN_TOOLS: Record<string, [flawed: Answer, correct: Answer]> = {
  '/phpinfo.php': [html('PHP 7.4.3 - phpinfo()', '<h1>PHP Version 7.4.3</h1>'), FORBIDDEN],
  '/nginx_status': [{ body: 'Active connections: 2\nserver accepts handled requests\n 9 9 31\n' }, FORBIDDEN],
  '/actuator': [
    json({ _links: { ...HEALTH, heapdump: { href: '/actuator/heapdump' } } }),
    json({ _links: HEALTH }),
  ],
  '/metrics': [{ body: '# TYPE shop_orders_total counter\nshop_orders_total 17\n' }, FORBIDDEN],
  '/debug/pprof/': [html('/debug/pprof/', '<p>12 goroutine</p>'), FORBIDDEN],
  '/manager/html': [
    {
      ...html(
        '401 Unauthorized',
        '<p>Add the role <tt>manager-gui</tt> in <tt>conf/tomcat-users.xml</tt>.</p>',
      ),
      status: 401,
      headers: { 'www-authenticate': 'Basic realm="Manager"' },
    },
    FORBIDDEN,
  ],
  '/adminer.php': [html('Login - Adminer', '<input name="auth[username]">'), FORBIDDEN],
  '/v3/api-docs': [
    json({ openapi: '3.0.3', info: { title: 'Back office', version: '1' }, paths: {} }),
    FORBIDDEN,
  ],
  '/shop/static/': [
    html('Index of /shop/static/', '<h1>Index of /shop/static/</h1><a href="offers.js">offers.js</a>'),
    FORBIDDEN,
  ],
  '/crossdomain.xml': [policy('*'), policy('shop.practice.invalid')],
};
