import type { SarifComponent, SarifReference, SarifResult, SarifRule, SarifRun } from './sarif-schema';

type Finder = (reference: SarifReference) => SarifRule | undefined;

function keyed<Item>(items: Item[], keyOf: (item: Item) => string | null | undefined): Map<unknown, Item> {
  return new Map(items.filter(keyOf).map((item) => [keyOf(item), item]));
}

/** 3.52: by index, guid or id. An id may have one more part than its rule's, as in `CA5350/md5`. */
function finderAmong(rules: SarifRule[]): Finder {
  const byId = keyed(rules, ({ id }) => id);
  const byGuid = keyed(rules, ({ guid }) => guid);
  return ({ id, index, guid }) => {
    const parent = id?.slice(0, Math.max(id.lastIndexOf('/'), 0));
    const indexed = rules[index ?? -1];
    // Several rules may share an id, so the index decides, unless it contradicts the id.
    if (indexed && (!id || indexed.id === id)) return indexed;
    return (
      byGuid.get(guid) ?? byId.get(id) ?? (indexed?.id === parent ? indexed : byId.get(parent)) ?? indexed
    );
  };
}

/** 3.54: looks in the component that a reference names, then in all, as tools often name none. */
export function descriptorFinder({ tool }: SarifRun, kind: 'rules' | 'notifications'): Finder {
  const extensions = tool.extensions ?? [];
  const components = [...extensions, tool.driver];
  const byGuid = keyed(components, ({ guid }) => guid);
  const listOf = (component: SarifComponent): SarifRule[] => component[kind] ?? [];
  const finders = new Map(components.map((component) => [component, finderAmong(listOf(component))]));
  const anywhere = finderAmong(components.flatMap(listOf));
  return ({ toolComponent, id, guid, index }) => {
    const component =
      extensions[toolComponent?.index ?? -1] ?? byGuid.get(toolComponent?.guid) ?? tool.driver;
    const find = finders.get(component);
    const named = find?.({ id, guid }) ? undefined : anywhere({ id, guid });
    return named ?? find?.({ id, guid, index });
  };
}

/** Gives a result's rule, with the level that the result's invocation set for it (3.27.10). */
export function ruleFinder(run: SarifRun): (result: SarifResult) => SarifRule | undefined {
  const find = descriptorFinder(run, 'rules');
  const levels = (run.invocations ?? []).map(
    ({ ruleConfigurationOverrides }) =>
      new Map(ruleConfigurationOverrides?.map((one) => [find(one.descriptor), one.configuration?.level])),
  );
  const soleInvocation = levels.length === 1 ? 0 : -1;
  return ({ ruleId, ruleIndex, rule: reference, provenance }) => {
    const rule = find({ ...reference, id: ruleId ?? reference?.id, index: reference?.index ?? ruleIndex });
    const level = levels[provenance?.invocationIndex ?? soleInvocation]?.get(rule);
    return rule && level ? { ...rule, defaultConfiguration: { level } } : rule;
  };
}
