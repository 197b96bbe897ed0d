import { headerValues } from '@/facts/web';
import { readBanner } from '../../web/fingerprints';
import { jsonField, type PlainResponse } from '../http';
import { quote } from '../wire';

export interface Software {
  product?: string;
  version?: string;
  /** The version in full, such as `8.0.32-0ubuntu0.22.04.2`, where no printable banner has it. */
  build?: string;
}

const MAX_BANNER_READ = 1024;

/** By protocol. The first pattern that matches names the product, and its group is the version. */
const PRODUCTS: Record<string, [product: string, banner: RegExp][] | undefined> = {
  ssh: [
    ['OpenSSH', /-OpenSSH[_-](?:for_Windows_)?(\d[\w.]*)?/],
    ['Dropbear', /-dropbear(?:_([\d.]+))?/],
    ['libssh', /-libssh[_-]([\d.]+)/],
    ['Cisco SSH', /-Cisco-([\d.]+)/],
    ['MikroTik RouterOS', /-ROSSSH/],
    ['ProFTPD', /-mod_sftp/],
    ['Paramiko', /-paramiko_([\d.]+)/],
    ['Erlang SSH', /-Erlang\/([\d.]+)/],
  ],
  ftp: [
    ['vsftpd', /vsFTPd ([\d.]+)/],
    ['ProFTPD', /ProFTPD(?: (\d[\w.]*))?/],
    ['Pure-FTPd', /Pure-FTPd/],
    ['FileZilla Server', /FileZilla Server(?: (?:version )?([\d.]+))?/],
    ['Microsoft FTP Service', /Microsoft FTP Service/],
    ['Serv-U', /Serv-U FTP Server v([\d.]+)/],
  ],
  smtp: [
    ['Postfix', /Postfix/],
    ['Exim', /Exim(?: ([\d.]+))?/],
    ['Sendmail', /Sendmail(?: ([\d.]+))?/],
    ['OpenSMTPD', /OpenSMTPD/],
    ['Microsoft Exchange', /Microsoft ESMTP MAIL Service/],
    ['Haraka', /Haraka(?:[ /]([\d.]+))?/],
  ],
  imap: [
    ['Dovecot', /Dovecot/],
    ['Cyrus', /Cyrus IMAP4?(?: v?([\d.]+))?/],
    ['Courier', /Courier-IMAP/],
    ['Microsoft Exchange', /Microsoft Exchange/],
  ],
  pop3: [
    ['Dovecot', /Dovecot/],
    ['Cyrus', /Cyrus POP3(?: v?([\d.]+))?/],
    ['Microsoft Exchange', /Microsoft Exchange/],
  ],
  mysql: [
    // MariaDB 10 puts 5.5.5 before its version, for the sake of old clients.
    ['MariaDB', /([\d.]+)-MariaDB|MariaDB/],
    ['MySQL', /^.{4}\n([\d.]+)|MySQL/s],
  ],
  redis: [['Redis', /^/]],
  postgresql: [['PostgreSQL', /^/]],
  mongodb: [['MongoDB', /^/]],
  mssql: [['Microsoft SQL Server', /^/]],
  memcached: [['memcached', /^(?:VERSION ([\d.]+))?/]],
  zookeeper: [['ZooKeeper', /^(?:Zookeeper version: ([\d.]+))?/]],
  rsync: [['rsync', /^/]],
  amqp: [['RabbitMQ', /RabbitMQ(?:.*versionS.{4}([\d.]+))?/s]],
  nats: [['NATS', /"version":"([\d.]+)/]],
};

export function softwareOf(protocol: string, banner: string): Software {
  for (const [product, pattern] of PRODUCTS[protocol] ?? []) {
    const match = pattern.exec(banner.slice(0, MAX_BANNER_READ));
    if (!match) continue;
    const build = protocol === 'mysql' ? /^.{4}\n(\d[ -~]{1,100})/s.exec(banner)?.[1] : undefined;
    return { product, version: match[1] && quote(match[1]), ...(build && { build }) };
  }
  return {};
}

/** What the front page of an HTTP port gives away. */
export function softwareOfPage({ headers, body }: PlainResponse): Software {
  const header = (name: string): string => headerValues(headers, name).join(', ');
  const signs = `${jsonField(body, 'tagline') ?? ''} ${header('www-authenticate')}`;
  const version = jsonField(body, 'number');
  if (/^The OpenSearch Project|realm="OpenSearch Security"/.test(signs))
    return { product: 'OpenSearch', version };
  if (/^You Know, for Search|realm="security"/.test(signs) || header('x-elastic-product'))
    return { product: 'Elasticsearch', version };
  if (jsonField(body, 'couchdb') === 'Welcome')
    return { product: 'CouchDB', version: jsonField(body, 'version') };
  if (header('x-consul-default-acl-policy') || body.startsWith('Consul Agent')) return { product: 'Consul' };
  const [server] = readBanner(header('server'), 'server', 'Server');
  return { product: server?.name, version: server?.version };
}
