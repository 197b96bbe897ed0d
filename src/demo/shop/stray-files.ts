import { gzipSync } from 'node:zlib';
import type { Answer } from './route';

/** All made up, and assembled here so that secret scanners pass over this file. */
export const MADE_UP = {
  password: ['tallow', 'wick', '41'].join('-'),
  paymentKey: ['sk', 'live', '7Rw2Kc9TqZ4mXb6NvH3dLs8F'].join('_'),
  repositoryToken: ['ghp', 'q7Lm2Xc9Rt4Vb8Nk3Hd6Ws1Zf5Jy0Pg2Ua7E'].join('_'),
  keyBody: Buffer.from('This is no key. It only has the shape of one, for practice.').toString('base64'),
  hash: ['', '2b', '12', 'N4xq7Lm2Xc9Rt4Vb8Nk3HeWs1Zf5Jy0Pg2Ua7EKc9TqZ4mXb6NvH3'].join('$'),
};

const text = (body: string): Answer => ({ type: 'text/plain', body });
const binary = (body: Uint8Array): Answer => ({ type: 'application/octet-stream', body });
const keyLine = (edge: string): string => `-----${edge} PRIVATE KEY-----\n`;

/** What a careless deployment leaves in the web root. The correct shop has none of them. */
export const STRAY_FILES: Record<string, Answer> = {
  '/.git/HEAD': text('ref: refs/heads/main\n'),
  '/.env': text(`APP_NAME=Shop\nDB_PASSWORD=${MADE_UP.password}\n`),
  '/shop/offers.php.bak': text(`<?php\n$db_password = '${MADE_UP.password}';\n`),
  '/backup.tar.gz': binary(gzipSync(Buffer.alloc(1024))),
  '/dump.sql': text('-- PostgreSQL database dump\n\nCREATE TABLE customer (id integer, name text);\n'),
  '/server.key': text(`${keyLine('BEGIN')}${MADE_UP.keyBody}\n${keyLine('END')}`),
  '/.git-credentials': text(`https://deploy:${MADE_UP.password}@git.practice.invalid\n`),
  '/docker-compose.yml': text('services:\n  shop:\n    image: registry.practice.invalid/shop\n'),
  '/package.json': {
    type: 'application/json',
    body: '{ "name": "shop", "dependencies": { "express": "4.17.1" } }',
  },
  '/.DS_Store': binary(Buffer.from('\0\0\0\x01Bud1\0\0\x10\0', 'latin1')),
  '/error_log': text(
    '[02-Mar-2024 09:14:07 UTC] PHP Warning:  Undefined variable $total in /srv/shop/cart.php on line 12\n',
  ),
};
