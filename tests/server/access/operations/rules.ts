const CREATE = 'mutation ($rule: RuleInput!) { createRule(rule: $rule) { rule { id name } } }';

const sharedRule = (name) => ({
  name,
  context: 'ScansSearch',
  sharedWithOrganisation: true,
  filter: { query: '[]' },
});

const savedRuleId = async ({ admin, SECRET }) =>
  (await admin.call(CREATE, { rule: sharedRule(SECRET) })).rule.id;

const automation = (name) => ({
  name,
  context: 'Inventory',
  active: false,
  filter: { query: '[]' },
  actions: [{ handler: 'remove_tags', kwargs: [{ name: 'tags', value: 'unused' }] }],
});

const automationId = async ({ admin, SECRET }) =>
  (await admin.call(CREATE, { rule: automation(SECRET) })).rule.id;

const EXECUTE = 'mutation ($id: Int!) { executeRule(ruleId: $id) { result } }';

export default {
  rule: {
    needs: 'SELF_READ_WRITE',
    call: async (world) => [
      'query ($id: Int!) { rule(ruleId: $id) { name } }',
      { id: await savedRuleId(world) },
    ],
  },
  actionDefinitions: {
    needs: 'ATTACK_SURFACE_READ',
    foreign: 'own',
    call: () => ['{ actionDefinitions { name args { options { label } } } }'],
  },
  previewRule: {
    needs: 'READ',
    foreign: 'own',
    call: () => ['{ previewRule(context: "Remediation", filter: { query: "[]" }) { records { label } } }'],
  },
  ruleRuns: {
    needs: 'SELF_READ_WRITE',
    foreign: 'own',
    call: async (world) => {
      await world.admin.call(EXECUTE, { id: await automationId(world) });
      return ['{ ruleRuns { runs { ruleName records { label } } } }'];
    },
  },
  // A saved rule is not even found by a member who is limited to some owners, so this one is given whole.
  executeRule: {
    needs: 'WRITE',
    foreign: 'own',
    call: () => [
      'mutation ($rule: RuleInput!) { executeRule(rule: $rule) { result } }',
      { rule: { ...automation('Once'), context: 'Remediation' } },
    ],
  },
  setRuleActive: {
    needs: 'ADMIN',
    call: async (world) => [
      'mutation ($id: Int!) { setRuleActive(ruleId: $id, active: false) { rule { name } } }',
      { id: await savedRuleId(world) },
    ],
  },
  rules: {
    needs: 'SELF_READ_WRITE',
    foreign: 'own',
    call: async (world) => {
      await savedRuleId(world);
      return ['{ rules { rules { name } } }'];
    },
  },
  // A private rule needs only SELF_READ_WRITE; sharing it needs WRITE.
  createRule: { needs: 'WRITE', foreign: 'own', call: () => [CREATE, { rule: sharedRule('New') }] },
  // Someone else's rule takes an admin.
  updateRule: {
    needs: 'ADMIN',
    call: async (world) => [
      'mutation ($id: Int!, $rule: RuleInput!) { updateRule(ruleId: $id, rule: $rule) { rule { name } } }',
      { id: await savedRuleId(world), rule: sharedRule('Renamed') },
    ],
  },
  deleteRule: {
    needs: 'ADMIN',
    call: async (world) => [
      'mutation ($id: Int!) { deleteRule(ruleId: $id) { result } }',
      { id: await savedRuleId(world) },
    ],
  },
};
