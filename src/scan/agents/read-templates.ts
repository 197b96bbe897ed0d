import type { AgentDefinition, AgentFiles, SkippedTemplate } from '@/domain/agent';
import { readTemplate } from '../templates/read/template';
import type { Template } from '../templates/template';

/** The templates that can run, by their paths, and why each of the others cannot. */
export function readTemplates(
  files: AgentFiles,
  definition: AgentDefinition,
): { templates: Map<string, Template>; skipped: SkippedTemplate[] } {
  const names = definition.arguments.map(({ name }) => name);
  const [templates, pathOfId] = [new Map<string, Template>(), new Map<string, string>()];
  const skipped: SkippedTemplate[] = [];
  for (const [path, text] of Object.entries(files)) {
    const reading = readTemplate(text, names);
    if ('reason' in reading) {
      skipped.push({ path, reason: reading.reason });
      continue;
    }
    const { id } = reading.template.check;
    if (pathOfId.has(id)) skipped.push({ path, reason: `It has the same id as ${pathOfId.get(id)}.` });
    else {
      pathOfId.set(id, path);
      templates.set(path, reading.template);
    }
  }
  return { templates, skipped };
}
