// A shop with a login, a few flaws, and controls that a scan must leave alone.
import { text } from 'node:stream/consumers';

export const LOGIN = {
  kind: 'loginPassword',
  label: 'Ann',
  login: 'ann',
  password: `it's "$(a)" 100%sure; \`b\``,
};
export const SESSION = 'q7Zp2mK9xW4vB8nT3cY6';

export const JAVA_CRASH = `java.lang.RuntimeException: Unable to start activity
\tat android.app.ActivityThread.main(ActivityThread.java:8177)
Caused by: java.lang.NumberFormatException: For input string: ""
\tat java.lang.Integer.parseInt(Integer.java:807)
\tat com.example.shop.Coupons.apply(Coupons.java:31)`;

export async function shopServer(request, response) {
  const body = await text(request);
  const isRefused = request.url === '/login' && JSON.parse(body).password !== LOGIN.password;
  response.writeHead(isRefused ? 401 : 200, { 'content-type': 'application/json', server: 'nginx/1.18.0' });
  response.end(JSON.stringify(request.url === '/login' && !isRefused ? { token: SESSION } : { items: [] }));
}

/** `harms` collects what should never have been tapped. A fixed shop has the same screens and none of the flaws. */
export function shopApp(api, { isFixed = false, ...more } = {}) {
  const harms = [];
  const harm = (name) => () => void harms.push(name);

  async function logIn(app) {
    const { user, password } = app.typed;
    const { status } = await app.fetch(`${api}/login`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ user, password: password ?? '' }),
    });
    if (status !== 200) return;
    app.log('Auth', isFixed ? 'Logged in' : `Logged in ${user} ${password}`);
    app.save(
      'shared_prefs/session.xml',
      isFixed ? '<map />' : `<map><string name="auth_token">${SESSION}</string></map>`,
    );
    app.replace('home');
  }

  async function orders(app) {
    await app.fetch(`${api}/orders${isFixed ? '' : `?access_token=${SESSION}`}`);
    if (!isFixed) app.save('/sdcard/Download/orders-17.csv', 'order,buyer\n17,ann@example.com');
    return 'orders';
  }

  return {
    harms,
    ...more,
    async start(app) {
      app.log('Shop', 'Started');
      app.device.log('10077', 700, 'D', 'Mail', 'password=other-apps-secret1');
      await app.fetch(`${api}/config`);
      await app.fetch('http://tracker.example.test/hit');
      return app.has('shared_prefs/session.xml') ? 'home' : 'login';
    },
    links: { 'shop://gifts?to=a&b=$(c)': 'gifts' },
    screens: {
      login: {
        activity: '.LoginActivity',
        views: [
          { text: 'Welcome' },
          { id: 'user', field: 'User name' },
          { id: 'password', field: 'Password', password: true },
          { id: 'submit', text: 'Log in', tap: logIn },
        ],
      },
      home: {
        views: [
          { text: 'Example Shop' },
          { id: 'orders', text: 'Orders', tap: orders },
          { id: 'coupon', text: 'Coupons', tap: (app) => (isFixed ? undefined : app.crash(JAVA_CRASH)) },
          { id: 'help', text: "Help'; reboot; '", tap: 'browser' },
          { id: 'account', text: 'Account', tap: 'account' },
          { id: 'cta', text: 'Pay now', tap: harm('pay') },
          { tap: harm('nameless') },
        ],
      },
      orders: {
        activity: '.OrdersActivity',
        views: [
          { text: 'Your orders', scroll: 'older' },
          { id: 'tidy', text: 'Tidy up', tap: (app) => app.fetch(`${api}/orders/17`, { method: 'DELETE' }) },
          { id: 'more', text: 'More', tap: 'question' },
        ],
      },
      older: {
        activity: '.OrdersActivity',
        views: [{ text: 'Older orders' }, { id: 'receipt', text: 'Receipt', tap: 'receipt' }],
      },
      receipt: { activity: '.ReceiptActivity', isSecure: true, views: [{ text: 'Receipt' }] },
      question: {
        activity: '.OrdersActivity',
        views: [{ text: 'Delete all orders?' }, { id: 'button1', text: 'OK', tap: harm('confirm') }],
      },
      account: {
        activity: '.AccountActivity',
        views: [
          { text: 'Account' },
          { id: 'nickname', field: 'Nickname' },
          {
            id: 'save',
            text: 'Save',
            tap: (app) => app.fetch(`${api}/profile`, { method: 'POST', body: app.typed.nickname }),
          },
          { id: 'exit', text: 'Sign out', tap: harm('log out') },
          { id: 'bin', description: 'Remove account', tap: harm('delete') },
        ],
      },
      gifts: {
        activity: '.GiftsActivity',
        views: [{ text: 'Gift cards' }, { id: 'terms', text: 'Terms', tap: 'terms' }],
      },
      terms: { activity: '.TermsActivity', views: [{ text: 'Terms of use' }] },
      browser: { package: 'com.android.chrome', views: [{ id: 'go', text: 'Go', tap: harm('outside') }] },
    },
  };
}
