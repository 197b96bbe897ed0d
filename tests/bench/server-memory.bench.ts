import { setTimeout as sleep } from 'node:timers/promises';
import { megabytes } from './harness';
import { onEachDatabase, residentMegabytes } from './server-lab';

async function freshMemory({ database, server, direct }) {
  async function read(start) {
    await sleep(5000);
    const resident = residentMegabytes(server.pid);
    return {
      measure: `Memory of a server, 5 s after ${start} (${database})`,
      glacis: megabytes(resident),
      goal: '400 MB',
      met: resident < 400,
    };
  }
  const first = await read('its first start and a registration');
  await direct(() => undefined);
  return [first, await read('a later start')];
}

export default () => onEachDatabase(freshMemory);
