// What Ostorlab's client can ask for and Glacis cannot do. Each names the flags to change.

export const NO_PROMPTS =
  'Glacis does not follow UI prompts that are written as prose. Leave out --ui-prompt-name and --ui-prompt-action. ' +
  'Save the steps under Library → UI Automation Rules, and give the id of that rule to --ui-prompt-id.';

export const NO_AGENTS = "Glacis does not run Ostorlab's agents. Start the scan with `ci-scan run`.";

export const NO_SENT_CODES =
  'Glacis cannot receive one-time codes by e-mail or SMS. Leave out the --email-2fa flags and --sms-2fa-sender, ' +
  'and give the test account an authenticator secret for --totp-2fa-seed.';

export const NO_SITE_SBOM = 'Glacis takes an SBOM only with an app. Leave out --sbom when you scan a link.';
