import type { WebScan } from './glacis';

export default async function run({ args, http, report, log }: WebScan<{ path: string }>): Promise<void> {
  const response = await http(args.path, { anonymous: true });
  log(`${args.path} answered with status ${response.status}.`);

  if (response.status === 200 && response.body.includes('"settings"')) {
    report({
      check: 'open-status-page',
      message: `${args.path} shows its settings without a login.`,
      response,
    });
  }
}
