import { expect, test } from 'vitest';
import { addAssets, addOwner } from '../../support/server/inventory';
import { hostResult, landResults } from '../../support/server/results';

const progressOf = (client) =>
  client.call('{ onboardingTasks { completedTasks totalTasks tasks { taskId isComplete isDisabled } } }');
const idsOf = async (client, keep = () => true) =>
  (await progressOf(client)).tasks.filter(keep).map(({ taskId }) => taskId);
const doneBy = (client) => idsOf(client, ({ isComplete }) => isComplete);
const skip = (client, taskId, isDisabled) =>
  client.call(
    `mutation ($taskId: String!, $isDisabled: Boolean!) {
      updateOnboardingTaskCompletionState(taskId: $taskId, isDisabled: $isDisabled) {
        onboardingTaskCompletionState { isDisabled isComplete } } }`,
    { taskId, isDisabled },
  );

export function onboardingCases(server) {
  test('each task is completed by doing it, and in that organisation only', async () => {
    const [admin, stranger] = [await server.register(), await server.register()];
    const expected = [];
    const completes = async (taskId, action) => {
      expect(await doneBy(admin)).not.toContain(taskId);
      const result = await action();
      expected.push(taskId);
      expect((await doneBy(admin)).sort()).toEqual(expected.sort());
      return result;
    };
    await completes('add-asset', () => addAssets(admin, ['shop.corp.test']));
    const ownerId = await addOwner(admin, { name: 'Payments' });
    await completes('assign-owner', () => addAssets(admin, ['pay.corp.test'], `, ownerId: ${ownerId}`));
    const scan = await completes('run-scan', () =>
      landResults(server, admin, [hostResult('shop.corp.test', [{}])]),
    );
    await completes('verify-fix', () => landResults(server, admin, [hostResult('shop.corp.test')]));
    const [{ key }] = (await admin.call('{ tickets { tickets { key } } }')).tickets;
    await completes('work-ticket', () =>
      admin.call(`mutation { addComment(ticketKey: "${key}", message: "Seen") { __typename } }`),
    );
    await completes('share-result', () =>
      admin.call(`mutation { createShareLink(scanId: ${scan.id}) { __typename } }`),
    );
    await completes('save-search', () =>
      admin.call(`mutation { createRule(rule: {
        name: "Mine", context: "ScansSearch", actions: [], filter: { query: "[]" } }) { __typename } }`),
    );
    await completes('create-api-key', () =>
      admin.call('mutation { createApiKey(name: "CI") { __typename } }'),
    );
    await completes('invite-colleague', () => admin.invite('Reader'));
    expect(await doneBy(stranger)).toEqual([]);
  });

  test("the tasks fit the role and the owners, and tell nothing of others' assets", async () => {
    const admin = await server.register();
    const [reader, user] = [await admin.invite('Reader'), await admin.invite('User')];
    expect(await idsOf(reader)).toEqual(['practice-scan', 'save-search', 'enable-otp']);
    await expect(skip(reader, 'run-scan', true)).rejects.toThrow('task not found');
    await landResults(server, admin, [hostResult('shop.corp.test', [{}])]);
    expect(await doneBy(user)).toEqual(['add-asset', 'run-scan']);

    await admin.call(`mutation { updateUserOrganisationAccess(organisationId: ${admin.organisationId},
      organisationUserId: ${user.userId}, role: "User", ownerIds: [${await addOwner(admin, { name: 'Labs' })}]) { message } }`);
    expect(await doneBy(user)).toEqual([]);
    expect(await idsOf(user)).not.toContain('run-discovery');
  });

  test("a skipped task leaves the user's own total, until it is taken up or done", async () => {
    const admin = await server.register();
    const { totalTasks } = await progressOf(admin);
    expect(await skip(admin, 'add-asset', true)).toEqual({
      onboardingTaskCompletionState: { isDisabled: true, isComplete: false },
    });
    await skip(admin, 'run-scan', true);
    expect(await progressOf(admin)).toMatchObject({ completedTasks: 0, totalTasks: totalTasks - 2 });
    await skip(admin, 'run-scan', false);
    await addAssets(admin, ['corp.test']);
    expect(await progressOf(admin)).toMatchObject({ completedTasks: 1, totalTasks });
    expect(await idsOf(await admin.invite('User'), ({ isDisabled }) => isDisabled)).toEqual([]);
  });
}
