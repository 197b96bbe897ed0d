import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { openAsBlob } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const PASSWORD = 'a long enough password';

export const fileAt = async (file) => new File([await openAsBlob(file)], path.basename(file));

/** A variable that is a File, or a list of them, goes as an upload. */
function encode(query, variables) {
  const files = Object.entries(variables)
    .flatMap(([name, value]) =>
      Array.isArray(value) ? value.map((one, at) => [`${name}.${at}`, one]) : [[name, value]],
    )
    .filter(([, value]) => value instanceof File);
  if (files.length === 0)
    return { body: JSON.stringify({ query, variables }), type: { 'content-type': 'application/json' } };
  const body = new FormData();
  body.set(
    'operations',
    JSON.stringify({ query, variables }, (_, value) => (value instanceof File ? null : value)),
  );
  body.set('map', JSON.stringify(Object.fromEntries(files.map(([name]) => [name, [`variables.${name}`]]))));
  for (const [name, file] of files) body.set(name, file);
  return { body };
}

/** Talks to a server over HTTP, as one user or as a guest. `server.url` is read at each call, so it outlives a restart. */
export class Client {
  constructor(server, headers = {}, endpoint = '/apis/graphql') {
    Object.assign(this, { server, headers, endpoint });
  }

  fetch(route, init = {}) {
    return fetch(this.server.url + route, { ...init, headers: { ...this.headers, ...init.headers } });
  }

  /** The whole reply: `{ status, data, errors }`. */
  async send(query, variables = {}) {
    const { body, type } = encode(query, variables);
    const response = await this.fetch(this.endpoint, { method: 'POST', body, headers: type });
    return { status: response.status, ...(await response.json()) };
  }

  /** The value of the operation's first field. Throws the first error. */
  async call(query, variables) {
    const { data, errors } = await this.send(query, variables);
    if (errors) throw new Error(errors[0].message);
    return Object.values(data)[0];
  }

  async until(query, variables, done, patience = 100_000) {
    for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(50)) {
      const value = await this.call(query, variables);
      if (done(value)) return value;
    }
    throw new Error(`Gave up waiting on ${query}`);
  }

  scanEnd(id) {
    const query = `query ($id: Int) { scan(scanId: $id) { id progress error riskRating ticketChanges { opened verified reopened } } }`;
    return this.until(query, { id }, ({ progress }) => !['not_started', 'in_progress'].includes(progress));
  }

  jobEnd(id) {
    const query = `query ($id: String!) { job(jobId: $id) { id status error hasResult } }`;
    return this.until(query, { id }, ({ status }) => !['NOT_STARTED', 'IN_PROGRESS'].includes(status));
  }

  async startAppScan(file, assetType = 'android', profile = 'Fast Scan') {
    const { scan } = await this.call(
      `mutation ($file: Upload!, $assetType: String!, $profile: String!) {
        createMobileScan(title: "", assetType: $assetType, application: $file, scanProfile: $profile) { scan { id } } }`,
      { file: typeof file === 'string' ? await fileAt(file) : file, assetType, profile },
    );
    return scan.id;
  }

  async startWebScan(...urls) {
    const query = `mutation ($urls: [String]!) { createWebScan(title: "", urls: $urls, scanProfile: "Fast Scan") { scan { id } } }`;
    return (await this.call(query, { urls })).scan.id;
  }

  async scanApp(file, assetType) {
    return this.scanEnd(await this.startAppScan(file, assetType));
  }

  async scanUrls(...urls) {
    return this.scanEnd(await this.startWebScan(...urls));
  }

  /** The finished import, with its counts. */
  async importReport(content, { name = 'report', target, patience } = {}) {
    const { scan } = await this.call(
      'mutation ($file: Upload!, $target: String) { importScan(file: $file, target: $target) { scan { id } } }',
      { file: new File([content], name), target },
    );
    const query = `query ($id: Int) { scan(scanId: $id) { id progress error counts { created verified reopened untouched } } }`;
    return this.until(
      query,
      { id: scan.id },
      ({ progress }) => !['not_started', 'in_progress'].includes(progress),
      patience,
    );
  }

  /** A new member of this client's organisation. */
  async invite(role) {
    const email = `${randomUUID()}@example.test`;
    const { invitationUrl } = await this.call(
      `mutation ($id: Int!, $email: String!, $role: String!) {
        addUserOrganisation(organisationId: $id, email: $email, role: $role) { invitationUrl } }`,
      { id: this.organisationId, email, role },
    );
    return register(this.server, {
      email,
      invitationToken: new URL(invitationUrl).searchParams.get('invitation'),
    });
  }
}

export const guestOf = (server) => new Client(server, {}, '/apis/public_graphql');

/** A client with `token`, `userId`, `email` and `organisationId`. */
export async function logIn(server, email, password = PASSWORD, code = '') {
  const body = new URLSearchParams({ username: email, password, otp_token: code });
  const { token, errors } = await (
    await guestOf(server).fetch('/apis/token/', { method: 'POST', body })
  ).json();
  if (errors) throw new Error(errors[0].message);
  const client = new Client(server, { authorization: `Token ${token}` });
  const me = await client.call('{ me { id organisation { id } } }');
  return Object.assign(client, { token, email, userId: me.id, organisationId: me.organisation?.id });
}

/** A mailbox emits the token of each activation link under its address. */
export const activations = new EventEmitter();

/** By default, the Admin of a new organisation. */
export async function register(
  server,
  { email = `${randomUUID()}@example.test`, password = PASSWORD, ...rest } = {},
) {
  const mailed = new Promise((resolve) => activations.once(email, resolve));
  const { needsActivation } = await guestOf(server).call(
    `mutation ($email: String!, $password: String!, $organisationName: String, $invitationToken: String, $setupToken: String) {
      registerUser(email: $email, password: $password, organisationName: $organisationName,
        invitationToken: $invitationToken, setupToken: $setupToken) { needsActivation } }`,
    { email, password, ...rest },
  );
  if (needsActivation) {
    await guestOf(server).call(
      'mutation ($token: String!, $password: String!) { activateUser(token: $token, password: $password) { message } }',
      { token: await mailed, password },
    );
  }
  activations.removeAllListeners(email);
  return logIn(server, email, password);
}
