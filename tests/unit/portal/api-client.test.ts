import { text } from 'node:stream/consumers';
import { parse } from 'graphql';
import { describe, expect, it, vi } from 'vitest';
import { request } from '@/api/client';
import { downloadFile } from '@/api/download';
import { multipartBody } from '@/api/multipart';
import { encodeUbjson } from '@/formats/ubjson';
import { serve } from '../../support/web-servers';

const QUERY = parse('query Body { body }');

const json = (body, status = 200) => [status, { 'content-type': 'application/json' }, JSON.stringify(body)];

/** A host whose server gives these replies in turn. */
async function hostAnswering(...replies) {
  const { url, seen, close } = await serve(async (incoming, response) => {
    await text(incoming);
    const [status, headers, body] = replies.shift();
    response.writeHead(status, headers).end(body);
  });
  const session = { serverUrl: url.slice(0, -1), token: 'secret', organisationId: '7' };
  return {
    session: () => ({ ...session }),
    change: (values) => Object.assign(session, values),
    onUnauthorised: vi.fn(),
    download: vi.fn(),
    seen,
    close,
  };
}

describe('a request', () => {
  it('carries the session, except to the public endpoint', async () => {
    const host = await hostAnswering(json({ data: { body: 1 } }), json({ data: { body: 2 } }));
    expect(await request(host, QUERY, {}, { background: true })).toEqual({ body: 1 });
    await request(host, QUERY, {}, { guest: true });
    const [member, guest] = host.seen.requests;
    expect(member.headers).toMatchObject({
      authorization: 'Token secret',
      'x-organisation': '7',
      'x-background': '1',
    });
    expect([guest.url, guest.headers.authorization]).toEqual(['/apis/public_graphql', undefined]);
  });

  it.each([
    ['Error fetching owners', 'Error fetching owners: Gone'],
    ['Failed to run the rule.', 'Failed to run the rule. Gone'],
  ])('puts "%s" before the reason, and keeps its code', async (failure, message) => {
    const host = await hostAnswering(
      json({ errors: [{ message: 'Gone', extensions: { code: 'NOT_FOUND' } }] }),
    );
    await expect(request(host, QUERY, {}, { failure })).rejects.toMatchObject({ message, code: 'NOT_FOUND' });
  });

  it('throws the first error of the reply', async () => {
    const errors = [{ message: 'Scan not found', extensions: { code: 'NOT_FOUND' } }, { message: 'Second' }];
    const host = await hostAnswering(json({ data: null, errors }));
    await expect(request(host, QUERY, {})).rejects.toMatchObject({
      message: 'Scan not found',
      code: 'NOT_FOUND',
    });
  });

  it('reports a 401, unless its token has been replaced meanwhile', async () => {
    const refusal = json({ errors: [{ message: 'Log in first.' }] }, 401);
    const host = await hostAnswering(refusal, refusal);
    await expect(request(host, QUERY, {})).rejects.toThrow('Log in first.');
    const late = request(host, QUERY, {});
    await Promise.resolve();
    host.change({ token: 'newer' });
    await expect(late).rejects.toThrow('Log in first.');
    expect(host.onUnauthorised).toHaveBeenCalledTimes(1);
  });

  it('is tried twice more while the server is away, if it asks to be', async () => {
    const away = [503, {}, 'Starting'];
    const host = await hostAnswering(away, away, away, json({ data: { body: 1 } }));
    await expect(request(host, QUERY, {})).rejects.toThrow('status 503');
    expect(await request(host, QUERY, {}, { retry: true })).toEqual({ body: 1 });
    host.close();
    await expect(request(host, QUERY, {})).rejects.toThrow('cannot be reached');
  });

  it('decodes UBJSON, bytes and errors alike', async () => {
    const binary = (body) => [200, { 'content-type': 'application/ubjson' }, encodeUbjson(body)];
    const body = Uint8Array.of(0, 0x85, 255);
    const host = await hostAnswering(binary({ data: { body } }), binary({ errors: [{ message: 'No.' }] }));
    expect(await request(host, QUERY, {}, { binary: true })).toEqual({ body });
    expect(host.seen.requests[0].headers.accept).toBe('application/ubjson');
    await expect(request(host, QUERY, {}, { binary: true })).rejects.toThrow('No.');
  });
});

it.each([
  [`attachment; filename="b_cher.csv"; filename*=UTF-8''b%C3%BCcher.csv`, 'bücher.csv'],
  ['attachment; filename="a; b.csv"', 'a; b.csv'],
  ['attachment; filename=assets.csv', 'assets.csv'],
  ['attachment', 'fallback'],
])('a download sent as %j is saved as %j', async (disposition, name) => {
  const host = await hostAnswering([200, { 'content-disposition': disposition }, 'a,b']);
  await downloadFile(host, '/apis/job/result/1/', 'fallback');
  const [content, savedAs] = host.download.mock.calls[0];
  expect([await content.text(), savedAs]).toEqual(['a,b', name]);
});

it('an upload maps each file to its place among the variables', () => {
  const form = multipartBody('query', { title: 'x', input: { files: [new File(['a'], 'a.apk')] } });
  expect(JSON.parse(form.get('operations')).variables).toEqual({ title: 'x', input: { files: [null] } });
  expect(JSON.parse(form.get('map'))).toEqual({ 0: ['variables.input.files.0'] });
  expect(form.get('0').name).toBe('a.apk');
});
