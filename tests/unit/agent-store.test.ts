import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalogue } from '@/checks/catalogue';
import { AGENT_NAME } from '@/domain/agent';
import { agentPath, buildsPath, parseAgentKey, parseAgentPage, RESERVED_WORDS } from '@/domain/agent-store';
import { createGitHttp } from '@/gather/git/http';
import { PACKS } from '@/server/areas/agents/built-in';
import { sealSource } from '@/server/areas/agents/git-source';
import { readUploads } from '@/server/areas/agents/upload';
import { inFolder } from '../support/store-agents';
import { redirectTo, replying, serve } from '../support/web-servers';
import { writeTemporary, zipOf } from '../support/zip';

const FOLDER = { 'agent.yaml': 'name: é', 'cases/one.yaml': '[]' };

const uploadOf = (name, bytes) => ({ name, path: writeTemporary(bytes), size: bytes.length });
const zipped = async (files) => readUploads([uploadOf('agent.zip', await zipOf(files))]);

describe('an upload', () => {
  test.for(['', 'mine/', 'checks-main/agents/mine/'])(
    'is read from the folder "%s", without litter',
    async (top) => {
      const litter = { '.DS_Store': 'x', 'node_modules/a/agent.yaml': 'x', 'logo.png': 'x' };
      const files = { ...inFolder(top, { ...FOLDER, ...litter }), [`__MACOSX/${top}._agent.yaml`]: 'x' };
      expect(await zipped(files)).toEqual(FOLDER);
    },
  );

  test('may be loose files, saved by Windows', async () => {
    const uploads = [
      uploadOf('agent.yaml', Buffer.from('\ufeffname: é', 'utf16le')),
      uploadOf('one.yaml', '\ufeff[]'),
    ];
    expect(await readUploads(uploads, ['agent.yaml', 'cases\\one.yaml'])).toEqual(FOLDER);
  });

  test.for([
    [{ 'a/agent.yaml': '', 'b/agent.yaml': '' }, 'several agents: a/, b/'],
    [{ 'a/Agent.yml': '' }, 'Rename a/Agent.yml'],
    [{ 'agent.yaml': ' '.repeat(1024 ** 2 + 1) }, 'larger than 1 MB'],
  ])('is refused with its fault named: %#', ([files, message]) =>
    expect(zipped(files)).rejects.toThrow(message),
  );
});

describe('a git source', () => {
  test.for([
    [{ url: 'git@git.example.test:team/checks.git' }, 'https address'],
    [{ url: 'http://git.example.test/checks' }, 'https address'],
    [{ url: 'https://me:secret@git.example.test/checks' }, 'enter it as the token'],
    [{ url: 'https://git.example.test/checks', ref: '../main' }, 'The ref must'],
    [{ url: 'https://git.example.test/checks', folder: 'a/../..' }, 'within the repository'],
  ])('is refused: %j', ([input, message]) => expect(sealSource({}, input)).rejects.toThrow(message));

  function ask({ url }, allowPrivate) {
    const http = createGitHttp({ url, token: 'token', allowPrivate, offline: true });
    return http.request({ url }).finally(() => http.close());
  }

  test('passes the scope guard, and its token follows no redirect to another origin', async () => {
    const elsewhere = await serve(replying());
    const moved = await serve(replying(redirectTo(elsewhere.url)));
    await expect(ask(moved, [])).rejects.toThrow('--allow-private');
    expect(moved.seen.connections).toBe(0);
    await expect(ask(moved, ['127.0.0.1/32'])).rejects.toThrow('give its new URL');
    expect(elsewhere.seen.connections).toBe(0);
  });

  test('is cut off at its size limit', async () => {
    const large = await serve(replying({ body: Buffer.alloc(51 * 1024 ** 2) }));
    await expect(ask(large, ['127.0.0.1/32'])).rejects.toThrow('larger than 50 MB');
  });
});

test('each check of the catalogue is in one built-in pack', () => {
  const ids = (checks) => checks.map(({ id }) => id).sort();
  expect(ids(PACKS.flatMap(({ checks }) => checks))).toEqual(ids(catalogue));
  expect(PACKS.filter(({ checks }) => checks.length === 0)).toEqual([]);
});

test('the path of each page of an agent leads back to it', () => {
  const word = fc
    .stringMatching(/^[a-z][a-z\d]{0,8}(-[a-z\d]{1,4})?$/)
    .filter((one) => AGENT_NAME.test(one) && !RESERVED_WORDS.includes(one));
  const read = (path) => parseAgentPage(path.slice('/library/agent/'.length));
  fc.assert(
    fc.property(word, word, fc.integer({ min: 1, max: 999_999_999 }), (prefix, name, buildId) => {
      const key = `agent/${prefix}/${name}`;
      expect(parseAgentKey(key.toUpperCase())).toEqual({ prefix, name });
      expect(read(agentPath(key))).toEqual({ page: 'detail', key: `${prefix}/${name}` });
      expect(read(`${agentPath(name)}/edit`)).toEqual({ page: 'edit', key: name });
      expect(read(buildsPath(key, buildId))).toEqual({ page: 'builds', key: `${prefix}/${name}`, buildId });
      expect(read(buildsPath())).toEqual({ page: 'builds' });
    }),
  );
  expect(
    ['a/b/c', 'a/edit/1', 'builds/x', 'a/builds/1/2', 'a b'].map(parseAgentPage).filter(Boolean),
  ).toEqual([]);
});
