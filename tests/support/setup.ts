import dns from 'node:dns';
import net from 'node:net';
import fc from 'fast-check';
import { afterAll } from 'vitest';
import { clearScratch } from './scratch';

afterAll(clearScratch);

fc.configureGlobal({ seed: Number(process.env.GLACIS_TEST_SEED ?? 4100) });

// The network is shut: a connection to anything but loopback fails before a packet leaves.
const isLoopback = (host) => /^(localhost$|127\.|::1$|::ffff:127\.)/.test(host);
const connect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function (...args) {
  const options = Array.isArray(args[0]) ? args[0][0] : args[0];
  const host = typeof options === 'object' ? options.host : args[1];
  const pinned = options?.lookup && options.lookup !== dns.lookup;
  if (typeof host === 'string' && !isLoopback(host) && !(pinned && !net.isIP(host))) {
    throw new Error(`A test tried to connect to ${host}. Tests reach only loopback.`);
  }
  return connect.apply(this, args);
};
