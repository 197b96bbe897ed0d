import { once } from 'node:events';
import { createServer as createHttpsServer } from 'node:https';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import type { TlsOptions } from 'node:tls';
import { makeCertificate, type CertificateOptions, type PracticeCertificate } from './practice-certificates';
import { imitate, type Imitation } from './practice-hello';

/** How a server differs from a sound one. */
interface Setup {
  tls?: TlsOptions;
  certificate?: CertificateOptions;
  /** The certificate comes from an intermediate made like this. */
  intermediate?: CertificateOptions & { omitted?: boolean };
  imitation?: Imitation;
}

const SOUND = 'ECDHE+AESGCM';
const ciphers = (list: string): TlsOptions => ({ ciphers: `${list}:@SECLEVEL=0` });
const SUITE = { gcm: 0xc02b, dhe: 0x009e, rc4: 0xc007, tripleDes: 0xc008 };
/** OpenSSL's SSL_OP_NO_EXTENDED_MASTER_SECRET. */
const NO_EXTENDED_MASTER_SECRET = 1;
const WITH_CBC = ciphers(`${SOUND}:ECDHE-ECDSA-AES128-SHA`);
const RSA = { rsaBits: 2048 };
const POINTING = { issuerUrl: 'http://ca.example/intermediate.crt' };

/** For each check, a server that has the flaw and one that comes close. */
const TWINS = {
  'expired-tls-certificate': [{ certificate: { validity: [-90, -1] } }, {}],
  'expiring-tls-certificate': [
    { certificate: { validity: [-80, 10] } },
    { certificate: { validity: [-60, 30] } },
  ],
  'untrusted-tls-certificate': [{ certificate: { issuer: undefined } }, {}],
  'tls-name-mismatch': [{ certificate: { names: ['elsewhere.example'] } }, {}],
  'weak-tls-certificate': [{ certificate: { hash: 'SHA-1' } }, { certificate: { hash: 'SHA-384' } }],
  'incomplete-certificate-chain': [
    { certificate: POINTING, intermediate: { omitted: true } },
    { certificate: POINTING, intermediate: {} },
  ],
  'long-lived-certificate': [
    { certificate: { validity: [-1, 3650] } },
    { certificate: { validity: [-1, 824] } },
  ],
  'weak-intermediate-certificate': [{ intermediate: { hash: 'SHA-1' } }, { intermediate: {} }],
  'obsolete-tls-protocol': [{ tls: { ...WITH_CBC, minVersion: 'TLSv1' } }, { tls: WITH_CBC }],
  'no-modern-tls-protocol': [
    { tls: { ...WITH_CBC, minVersion: 'TLSv1', maxVersion: 'TLSv1.1' } },
    { tls: { maxVersion: 'TLSv1.2' } },
  ],
  'weak-tls-cipher': [{ imitation: { suites: [SUITE.gcm, SUITE.tripleDes, SUITE.rc4] } }, { tls: WITH_CBC }],
  'null-or-anonymous-tls-cipher': [{ tls: ciphers(`${SOUND}:ECDHE-ECDSA-NULL-SHA:AECDH-AES128-SHA`) }, {}],
  'no-forward-secrecy': [
    { certificate: RSA, tls: { ...ciphers('AES128-GCM-SHA256'), maxVersion: 'TLSv1.2' } },
    { tls: { maxVersion: 'TLSv1.2' } },
  ],
  'no-authenticated-encryption': [{ tls: ciphers('ECDHE-ECDSA-AES128-SHA256') }, { tls: WITH_CBC }],
  'small-dh-group': [
    { imitation: { suites: [SUITE.dhe], groupBits: 1024 } },
    { imitation: { suites: [SUITE.dhe], groupBits: 2048 } },
  ],
  'tls-compression': [{ imitation: { suites: [SUITE.gcm], compression: true } }, {}],
  'insecure-tls-renegotiation': [
    { imitation: { suites: [SUITE.gcm], secureRenegotiation: false } },
    { tls: { minVersion: 'TLSv1.3' } },
  ],
  'missing-extended-master-secret': [{ tls: { secureOptions: NO_EXTENDED_MASTER_SECRET } }, {}],
} satisfies Record<string, [flawed: Setup, correct: Setup]>;

export type TlsTwinId = keyof typeof TWINS;

export interface PracticeTlsOptions {
  /** The scan must trust it. */
  authority: PracticeCertificate;
  /** What the certificates cover. Scan one of these. */
  names: string[];
  host?: string;
  /** A free one by default. */
  port?: number;
}

export interface PracticeTlsServer {
  port: number;
  close(): Promise<void>;
}

async function keyAndChain(setup: Setup, { authority, names }: PracticeTlsOptions): Promise<TlsOptions> {
  const intermediate =
    setup.intermediate &&
    (await makeCertificate({ issuer: authority, authority: true, ...setup.intermediate }));
  const { key, cert } = await makeCertificate({
    issuer: intermediate ?? authority,
    names,
    ...setup.certificate,
  });
  return { key, cert: intermediate && !setup.intermediate?.omitted ? cert + intermediate.cert : cert };
}

export async function startTlsTwin(
  id: TlsTwinId,
  twin: 'flawed' | 'correct',
  options: PracticeTlsOptions,
): Promise<PracticeTlsServer> {
  const setup: Setup = TWINS[id][twin === 'flawed' ? 0 : 1];
  const real = createHttpsServer(
    { ...(await keyAndChain(setup, options)), ...ciphers(SOUND), ...setup.tls },
    (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/plain' }).end(`The ${twin} twin of ${id}.\n`),
  );
  const sockets = new Set<Socket>();
  const front = createServer((socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy());
    socket.once('data', (hello) => {
      try {
        const reply = setup.imitation && imitate(hello, setup.imitation);
        if (reply) return void socket.end(reply);
        socket.pause().unshift(hello);
        real.emit('connection', socket);
      } catch {
        socket.destroy();
      }
    });
  });
  await once(front.listen(options.port ?? 0, options.host ?? '127.0.0.1'), 'listening');
  return {
    port: (front.address() as AddressInfo).port,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(front.close(), 'close');
    },
  };
}
