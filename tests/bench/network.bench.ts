import { fileURLToPath } from 'node:url';
import { redisServer, sshd } from '../support/daemons';
import { canMakeNamespace, runLab } from '../support/namespace';
import { nginx } from '../support/nginx';
import { findProgram } from '../support/programs';
import { initdb } from '../support/server/postgres';

export default async function () {
  const needs = [
    nginx,
    redisServer,
    sshd,
    initdb,
    findProgram(['nmap']),
    findProgram(['nft'], ['/usr/sbin']),
  ];
  if (!needs.every(Boolean) || !canMakeNamespace())
    throw new Error('This needs nginx, Redis, sshd, PostgreSQL, nmap, nftables and a network namespace.');
  return runLab(fileURLToPath(new URL('network-lab.ts', import.meta.url)));
}
