import { randomUUID } from 'node:crypto';

const CREATE =
  'mutation ($name: String!) { createScanner(name: $name, zone: "office") { scanner { id name } } }';
const made = async ({ admin, SECRET }) =>
  (await admin.call(CREATE, { name: `${SECRET} ${randomUUID()}` })).scanner.id;
const about = (needs, document) => ({ needs, call: async (world) => [document, { id: await made(world) }] });

export default {
  scanners: {
    needs: 'READ',
    foreign: 'own',
    call: async (world) =>
      (await made(world)) && ['{ scanners { scanners { name zone attempts { attempt } } } }'],
  },
  scanner: about('READ', 'query ($id: Int!) { scanner(scannerId: $id) { name health { host } } }'),
  createScanner: { needs: 'ADMIN', foreign: 'own', call: () => [CREATE, { name: randomUUID() }] },
  rotateScannerKey: about(
    'ADMIN',
    'mutation ($id: Int!) { rotateScannerKey(scannerId: $id) { scanner { name } } }',
  ),
  revokeScanner: about(
    'ADMIN',
    'mutation ($id: Int!) { revokeScanner(scannerId: $id) { scanner { name } } }',
  ),
};
