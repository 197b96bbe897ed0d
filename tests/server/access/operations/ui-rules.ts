import { randomUUID } from 'node:crypto';
import { freePort } from '../../../support/server/postgres';

const RULE = '{ name: $name, purpose: walk, steps: [{ action: "open", url: "/" }] }';
const CREATE = `mutation ($name: String!) { createUiRule(uiRule: ${RULE}) { uiRule { id name } } }`;
const TRY = 'mutation ($id: Int!, $url: String!) { tryUiRule(uiRuleId: $id, urls: [$url]) { trial { id } } }';
const STOP = 'mutation ($id: Int!) { stopUiTrial(uiTrialId: $id) { trial { state } } }';
const named = (text) => ({ name: `${text} ${randomUUID()}` });
const made = async ({ admin, SECRET }) => (await admin.call(CREATE, named(SECRET))).uiRule.id;
const toTry = async (world) => [TRY, { id: await made(world), url: `http://127.0.0.1:${await freePort()}/` }];

/** Stopped at once, which spares a Chromium. */
async function tried(world) {
  const { id } = (await world.admin.call(...(await toTry(world)))).trial;
  await world.admin.call(STOP, { id });
  return id;
}

export default {
  uiRules: {
    needs: 'READ',
    foreign: 'own',
    call: async (world) => (await made(world)) && ['{ uiRules { uiRules { name } } }'],
  },
  uiRule: {
    needs: 'READ',
    call: async (world) => [
      'query ($id: Int!) { uiRule(uiRuleId: $id) { name } }',
      { id: await made(world) },
    ],
  },
  uiTrial: {
    needs: 'READ',
    call: async (world) => [
      'query ($id: Int!) { uiTrial(uiTrialId: $id) { target } }',
      { id: await tried(world) },
    ],
  },
  createUiRule: { needs: 'WRITE', foreign: 'own', call: () => [CREATE, named('Walk')] },
  updateUiRule: {
    needs: 'WRITE',
    call: async (world) => [
      `mutation ($id: Int!, $name: String!) { updateUiRule(uiRuleId: $id, uiRule: ${RULE}) { uiRule { name } } }`,
      { id: await made(world), ...named('Renamed') },
    ],
  },
  deleteUiRule: {
    needs: 'WRITE',
    call: async (world) => [
      'mutation ($id: Int!) { deleteUiRule(uiRuleId: $id) { message } }',
      { id: await made(world) },
    ],
  },
  tryUiRule: { needs: 'WRITE', call: toTry },
  stopUiTrial: { needs: 'WRITE', call: async (world) => [STOP, { id: await tried(world) }] },
};
