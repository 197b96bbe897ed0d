/** `['risk:HIGH', 'unassigned']` as a rule's `filter`. */
export const filterOf = (typed) => ({
  query: JSON.stringify(
    typed.map((text) => {
      const [name, ...value] = text.split(':');
      return { name, selected: value.join(':') };
    }),
  ),
});

/** `actions` is such as `{ add_tags: { tags: 'a' } }`. */
export const ruleOf = (context, filters, actions, more) => ({
  name: 'Test',
  context,
  filter: filterOf(filters),
  actions: Object.entries(actions).map(([handler, kwargs]) => ({
    handler,
    kwargs: Object.entries(kwargs).map(([name, value]) => ({ name, value: String(value) })),
  })),
  ...more,
});

export const addRule = async (client, ...rule) =>
  (
    await client.call('mutation ($rule: RuleInput!) { createRule(rule: $rule) { rule { id } } }', {
      rule: ruleOf(...rule),
    })
  ).rule.id;

export const tagAssets = (client, ids, name) =>
  client.call(
    'mutation ($ids: [Int!], $name: String!) { updateNgAssets(assetIds: $ids, tags: [{ name: $name }]) { job { id } } }',
    { ids, name },
  );

export const setRole = (admin, { userId }, role, ownerIds) =>
  admin.call(
    `mutation ($role: String!, $ownerIds: [Int!]) { updateUserOrganisationAccess(
      organisationId: ${admin.organisationId}, organisationUserId: ${userId}, role: $role, ownerIds: $ownerIds) { message } }`,
    { role, ownerIds },
  );
