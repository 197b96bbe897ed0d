// A simulated app. Its description is `{ start(app), links?, screens, trusts?, roots? }`. A screen is
// `{ activity?, package?, views }`, and a view `{ text?, id?, field?, password?, tap?(app), scroll?(app) }`.
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import { connect } from 'node:tls';
import { PNG } from 'pngjs';

export const APP_ID = 'com.example.shop';
export const APP_UID = '10123';
const [WIDTH, HEIGHT, ROW] = [180, 390, 24];
const HOME = {
  package: 'com.android.launcher3',
  activity: '.Launcher',
  views: [{ text: 'Camera', tap() {} }],
};

const escaped = (text = '') => text.replace(/[&<>"\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const topOf = (index) => 10 + index * ROW;

export class RunningApp {
  constructor(device) {
    Object.assign(this, { device, pid: 4000 + device.clock, stack: [], typed: {} });
  }

  get screen() {
    return this.device.app.screens[this.stack.at(-1)];
  }

  static foreground(app) {
    const screen = app?.screen ?? HOME;
    const owner = screen.package ?? APP_ID;
    const views = typeof screen.views === 'function' ? screen.views(app) : screen.views;
    return { owner, views, activity: `${owner}/${screen.activity ?? '.MainActivity'}` };
  }

  static dump(app) {
    const { owner, views } = RunningApp.foreground(app);
    const node = (attributes, inner = '') =>
      `<node ${Object.entries({ package: owner, enabled: true, ...attributes })
        .map(([name, value]) => `${name}="${escaped(String(value ?? ''))}"`)
        .join(' ')}>${inner}</node>`;
    const rows = views.map(({ text, id, description, field, password, tap, scroll }, index) => {
      const typed = app?.typed[id] ?? '';
      return node({
        text: field ? (password ? '•'.repeat(typed.length) : typed) : text,
        'resource-id': id && `${owner}:id/${id}`,
        class: `android.widget.${field ? 'EditText' : tap ? 'Button' : 'TextView'}`,
        'content-desc': description,
        hint: field,
        clickable: Boolean(tap ?? field),
        scrollable: Boolean(scroll),
        password: Boolean(password),
        bounds: `[10,${topOf(index)}][${WIDTH - 10},${topOf(index) + ROW - 4}]`,
      });
    });
    const root = node(
      { class: 'android.widget.FrameLayout', bounds: `[0,0][${WIDTH},${HEIGHT}]` },
      rows.join(''),
    );
    return `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">${root}</hierarchy>`;
  }

  /** Each view is a bar. */
  static picture(app) {
    if (app?.screen?.isSecure) return Buffer.alloc(0);
    const png = new PNG({ width: WIDTH, height: HEIGHT });
    png.data.fill(255);
    for (const [index, { tap, field }] of RunningApp.foreground(app).views.entries()) {
      const colour = Buffer.from(
        field ? [235, 235, 235, 255] : tap ? [40, 110, 220, 255] : [190, 200, 210, 255],
      );
      for (let y = topOf(index); y < Math.min(topOf(index) + ROW - 4, HEIGHT); y++)
        png.data.fill(colour, (y * WIDTH + 10) * 4, (y * WIDTH + WIDTH - 10) * 4);
    }
    return PNG.sync.write(png, { filterType: 0, deflateLevel: 1 });
  }

  /** An action is the name of a screen to open, or a function that may give one. */
  async act(action) {
    const next = typeof action === 'function' ? await action(this) : action;
    if (typeof next === 'string') this.stack.push(next);
  }

  async input([kind, ...args]) {
    const { views } = RunningApp.foreground(this);
    const view = views[Math.floor((Number(args[1]) - 10) / ROW)];
    if (kind === 'text')
      this.typed[this.focus] = (this.typed[this.focus] ?? '') + args[0].replaceAll('%s', ' ');
    else if (kind === 'swipe') await this.act(views.find(({ scroll }) => scroll)?.scroll);
    else if (kind === 'tap' && view?.field) Object.assign(this, { focus: view.id, hasKeyboard: true });
    else if (kind === 'tap' && !this.hasKeyboard) await this.act(view?.tap);
    for (const key of kind === 'keyevent' ? args : []) {
      if (key === 'KEYCODE_DEL') this.typed[this.focus] = this.typed[this.focus]?.slice(0, -1);
      else if (key === 'KEYCODE_BACK' && this.hasKeyboard) this.hasKeyboard = false;
      else if (key === 'KEYCODE_BACK') this.stack.pop();
    }
  }

  close() {
    this.stack = [];
  }

  /** Opens a screen in place of all others. */
  replace(screen) {
    this.stack = [screen];
  }

  log(tag, message, priority = 'D') {
    this.device.log(APP_UID, this.pid, priority, tag, message);
  }

  /** A relative path is in the app's own folder. */
  save(path, content) {
    this.device.write(path.startsWith('/') ? path : `/data/data/${APP_ID}/${path}`, content);
  }

  has(path) {
    return this.device.files.has(`/data/data/${APP_ID}/${path}`);
  }

  crash(trace) {
    this.log('AndroidRuntime', `FATAL EXCEPTION: main\nProcess: ${APP_ID}, PID: ${this.pid}\n${trace}`, 'E');
    this.close();
  }

  #authorities() {
    const { trusts = 'system', roots = [] } = this.device.app;
    const added = [...this.device.files].filter(([path]) => path.includes('/cacerts-added/'));
    const own = trusts === 'user' ? added.map(([, { bytes }]) => String(new X509Certificate(bytes))) : [];
    return { ca: [...roots, ...own], rejectUnauthorized: trusts !== 'anything' };
  }

  /** A real request, through the proxy that the device's settings name. Gives `{ status, body }`, or `{ error }`. */
  async fetch(address, { method = 'GET', headers, body } = {}) {
    const url = new URL(address);
    const devicePort = Number(this.device.settings.get('http_proxy')?.split(':')[1]);
    const [, host = '127.0.0.1', port] =
      /^tcp:(?:(.+):)?(\d+)$/.exec(this.device.reverses.get(devicePort) ?? '') ?? [];
    let socket;
    try {
      if (!port) throw new Error('Failed to connect');
      let way = { host, port, agent: false, path: address };
      if (url.protocol === 'https:') {
        const tunnel = request({
          ...way,
          method: 'CONNECT',
          path: `${url.hostname}:${url.port || 443}`,
        }).end();
        const [{ statusCode }, raw] = await once(tunnel, 'connect');
        socket = raw;
        if (statusCode !== 200) throw new Error(`Unexpected response code for CONNECT: ${statusCode}`);
        socket = connect({ socket, servername: url.hostname, ...this.#authorities() });
        await once(socket, 'secureConnect');
        way = { createConnection: () => socket, path: url.pathname + url.search };
      }
      const sent = request({ ...way, method, headers: { host: url.host, ...headers } }).end(body);
      const [response] = await once(sent, 'response');
      return { status: response.statusCode, body: await textOf(response) };
    } catch (error) {
      this.log('OkHttp', `<-- HTTP FAILED: ${error.message}`);
      return { error: error.message };
    } finally {
      socket?.destroy();
    }
  }
}
