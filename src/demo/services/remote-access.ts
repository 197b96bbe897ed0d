import { byStart, framed, type Twin } from './script';

const ssh: Twin = (flawed) => {
  const [keyExchanges, hostKeys, ciphers, macs] = [
    `curve25519-sha256,${flawed ? 'diffie-hellman-group1-sha1' : 'kex-strict-s-v00@openssh.com'}`,
    `ssh-ed25519,${flawed ? 'ssh-dss,ssh-rsa' : 'rsa-sha2-512'}`,
    `chacha20-poly1305@openssh.com,${flawed ? '3des-cbc,arcfour' : 'aes256-ctr'}`,
    `hmac-sha2-256-etm@openssh.com,${flawed ? 'hmac-md5' : 'hmac-sha1'}`,
  ];
  const lists = [keyExchanges, hostKeys, ciphers, ciphers, macs, macs, 'none', 'none', '', ''];
  const payload = `\x14${'\0'.repeat(16)}${lists.map(framed).join('')}${'\0'.repeat(5)}`;
  const padding = 4 + (8 - ((payload.length + 9) % 8));
  return {
    greeting: flawed ? 'SSH-1.99-OpenSSH_5.3\r\n' : 'SSH-2.0-OpenSSH_9.9\r\n',
    reply: byStart({ 'SSH-': framed(String.fromCharCode(padding) + payload + '\0'.repeat(padding)) }),
  };
};

/** The correct twin of Telnet is SSH. */
const telnet: Twin = (flawed) =>
  flawed ? { greeting: '\xff\xfd\x18\xff\xfb\x01login: ', reply: () => undefined } : ssh(false);

const vnc: Twin = (flawed) => ({
  greeting: 'RFB 003.008\n',
  reply: byStart({ 'RFB 003.00': flawed ? '\x02\x02\x01' : '\x01\x02' }),
});

const rsync: Twin = (flawed) => ({
  greeting: '@RSYNCD: 31.0\n',
  reply(request) {
    if (request.endsWith('#list\n')) return 'backup         \tNightly copies\n@RSYNCD: EXIT\n';
    if (request.endsWith('backup\n')) return flawed ? '@RSYNCD: OK\n' : '@RSYNCD: AUTHREQD cHJhY3RpY2U\n';
    return request.startsWith('@RSYNCD') ? '' : undefined;
  },
});

const ftp: Twin = (flawed) => ({
  greeting: '220 (vsFTPd 3.0.5)\r\n',
  reply: byStart(
    flawed
      ? { USER: '331 Please give the password.\r\n', PASS: '230 Logged in.\r\n' }
      : { USER: '530 Sessions must use encryption.\r\n', AUTH: '534 Not from this network.\r\n' },
    '502 Unknown command.\r\n',
  ),
});

const smtp: Twin = (flawed) => ({
  greeting: '220 mail.practice.test ESMTP Postfix\r\n',
  reply: byStart(
    { EHLO: `250-mail.practice.test\r\n${flawed ? '250-AUTH PLAIN LOGIN\r\n' : ''}250 8BITMIME\r\n` },
    '502 Unknown command.\r\n',
  ),
});

const imap: Twin = (flawed) => ({
  greeting: '* OK Dovecot ready.\r\n',
  reply: byStart(
    { 'a CAPABILITY': `* CAPABILITY IMAP4rev1 ${flawed ? 'AUTH=PLAIN' : 'LOGINDISABLED'}\r\na OK Done.\r\n` },
    'a BAD Unknown command.\r\n',
  ),
});

const pop3: Twin = (flawed) => ({
  greeting: '+OK Dovecot ready.\r\n',
  reply: byStart({ USER: flawed ? '+OK\r\n' : '-ERR Logins need TLS.\r\n' }, '-ERR Unknown command.\r\n'),
});

export const REMOTE_ACCESS = { ssh, telnet, vnc, rsync, ftp, smtp, imap, pop3 };
