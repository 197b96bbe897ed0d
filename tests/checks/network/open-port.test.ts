import { expect, test } from 'vitest';
import { scanPorts } from '../../support/network-scan';
import { listen, onPractice, practiceScan } from '../../support/service-scan';

const ID = 'open-port';

test('fires on each service', async () => {
  const { ports } = await practiceScan('correct');
  expect((await onPractice(ID, 'correct')).firing).toEqual(Object.keys(ports));
});

test('near miss: a port that was closed', async () => {
  const { port, close } = await listen();
  close();
  const [result] = await scanPorts(['127.0.0.1'], [port]);
  expect(result.of(ID)).toMatchObject({ outcome: 'passed', examined: [`port ${port}/tcp`] });
});
