/** The pages under `/admin`, in the order shown. Their frame admits only staff. */
export const ADMIN_TABS: readonly { label: string; path: string }[] = [
  { label: 'Server', path: '/admin' },
  { label: 'Alerts', path: '/admin/alert' },
  { label: 'Fix it', path: '/admin/fixit' },
  { label: 'Devices', path: '/admin/devices' },
  { label: 'Knowledge base', path: '/admin/vulndb' },
  { label: 'Accounts', path: '/admin/accounts' },
  { label: 'Support', path: '/admin/survey/request' },
  { label: 'Billing', path: '/admin/billing' },
];
