import { parsePorts } from '@/domain/network-target';

/** What a passive-only host is asked on. */
export const WEB_PORTS = [80, 443, 8080, 8443];
/** What a name at a CDN or hosted service is asked on. */
export const BROWSER_PORTS = [80, 443];
/** A printer prints whatever arrives on these. */
export const PRINTER_PORTS = parsePorts('515,9100-9107');

const LIKELIEST = [443, 80, 22, 445, 3389, 8080, 25, 8443];
const BY_USE = {
  remoteAccess: '23,512-514,1723,2222,5800,5900-5903,5985-5986,6000',
  files: '21,111,135,139,548,873,990,2049,2121,3260,3690,9418',
  mail: '110,143,465,587,993,995,2525',
  directories: '53,88,389,636,853,3268',
  web: '81,591,2082-2083,2086-2087,3000-3001,4000,4443,5000-5001,7001,8000-8001,8008-8009,8081,8088,8090,8888,9000,9443,10000',
  databases: '1433,1521,3306,5432-5433,5984,6379-6380,7474,8086,8123,9042,9200,9300,11211,26379,27017-27018',
  queues: '1883,4222,4369,5671-5672,8883,9092,15672,61616',
  clusters: '2181,2375-2376,2379-2380,4646,6443,8200,8500,10250,10255',
  administration: '179,1080,1099,3128,4848,5601,8006,8161,8291,8983,9090,9990',
  devices: '502,515,554,631,5060,9100',
};

/** The likeliest first, so that a sweep soon learns whether a host is there and how far away. */
export const COMMON_PORTS = [...LIKELIEST, ...parsePorts(Object.values(BY_USE).join(','))];

export function likeliestFirst(ports: readonly number[]): number[] {
  const rest = new Set(ports);
  return [...COMMON_PORTS.filter((port) => rest.delete(port)), ...rest];
}
