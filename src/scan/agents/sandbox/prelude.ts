/**
 * Runs inside QuickJS, where it builds the API of `glacis.d.ts`. Only numbers and JSON text cross between the two
 * sides, and the host checks all of it, so a module gains nothing by tampering with this code.
 */
export const PRELUDE = `(send, end, entry, input) => {
  const { facts, hasHttp, ...plain } = JSON.parse(input);
  const waiting = new Map();
  let last = 0;

  const tell = (name, value) => send(0, name, JSON.stringify(value ?? null));
  const ask = (name, value) => {
    const error = new Error();
    return new Promise((resolve, reject) => {
      const json = JSON.stringify(value);
      waiting.set(++last, (answer) =>
        'error' in answer ? reject(Object.assign(error, { message: answer.error })) : resolve(answer.value));
      send(last, name, json);
    });
  };
  async function* each(name) {
    for (let index = 0, item; (item = await ask('item', { name, index })); index++) yield item;
  }
  const show = (value) =>
    typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value) : String(value);
  const log = (...values) => tell('log', values.map(show).join(' '));
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };

  const scan = {
    ...plain,
    log,
    report: (finding) =>
      tell('report', finding?.response ? { ...finding, response: finding.response.ref ?? -1 } : finding),
    facts: Object.fromEntries([
      ...facts.lists.map((name) => [name, () => each(name)]),
      ...facts.values.map((name) => [name, (...args) => ask('fact', { name, args })]),
    ]),
    ...(hasHttp && { http: (url, request) => ask('http', { ...request, url }) }),
  };

  import(entry)
    .then(({ default: run }) => {
      if (typeof run !== 'function') throw new TypeError('the default export is not a function');
      return run(scan);
    })
    .then(() => end(), (error) => end(show(error), String(error?.stack ?? '')));

  return (id, json) => {
    const settle = waiting.get(id);
    waiting.delete(id);
    settle(JSON.parse(json));
  };
}`;
