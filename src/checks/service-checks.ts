import type { Check } from './check';
import { anonymousFtp } from './network/anonymous-ftp';
import { cleartextLogin } from './network/cleartext-login';
import { consulWithoutLogin } from './network/consul-without-login';
import { couchdbWithoutLogin } from './network/couchdb-without-login';
import { dockerApiWithoutLogin } from './network/docker-api-without-login';
import { elasticsearchWithoutLogin } from './network/elasticsearch-without-login';
import { etcdWithoutLogin } from './network/etcd-without-login';
import { exposedRemoteAccess } from './network/exposed-remote-access';
import { kubeletWithoutLogin } from './network/kubelet-without-login';
import { memcachedWithoutLogin } from './network/memcached-without-login';
import { mongodbWithoutLogin } from './network/mongodb-without-login';
import { mqttWithoutLogin } from './network/mqtt-without-login';
import { mysqlWithoutLogin } from './network/mysql-without-login';
import { openPort } from './network/open-port';
import { outdatedService } from './network/outdated-service';
import { postgresqlWithoutLogin } from './network/postgresql-without-login';
import { publicDatabase } from './network/public-database';
import { redisWithoutLogin } from './network/redis-without-login';
import { rsyncWithoutLogin } from './network/rsync-without-login';
import { sshProtocol1 } from './network/ssh-protocol-1';
import { sshTerrapin } from './network/ssh-terrapin';
import { telnetService } from './network/telnet-service';
import { vncWithoutLogin } from './network/vnc-without-login';
import { weakSshCipher } from './network/weak-ssh-cipher';
import { weakSshHostKey } from './network/weak-ssh-host-key';
import { weakSshKeyExchange } from './network/weak-ssh-key-exchange';
import { weakSshMac } from './network/weak-ssh-mac';
import { zookeeperWithoutLogin } from './network/zookeeper-without-login';

/** Those that need no more than a service says before any login. */
export const exposureChecks: readonly Check[] = [
  openPort,
  publicDatabase,
  exposedRemoteAccess,
  telnetService,
  sshProtocol1,
  weakSshKeyExchange,
  weakSshCipher,
  weakSshMac,
  weakSshHostKey,
  sshTerrapin,
];

export const serviceChecks: readonly Check[] = [
  ...exposureChecks,
  outdatedService,
  cleartextLogin,
  redisWithoutLogin,
  postgresqlWithoutLogin,
  mysqlWithoutLogin,
  mongodbWithoutLogin,
  memcachedWithoutLogin,
  elasticsearchWithoutLogin,
  couchdbWithoutLogin,
  etcdWithoutLogin,
  consulWithoutLogin,
  dockerApiWithoutLogin,
  kubeletWithoutLogin,
  zookeeperWithoutLogin,
  mqttWithoutLogin,
  vncWithoutLogin,
  rsyncWithoutLogin,
  anonymousFtp,
];
