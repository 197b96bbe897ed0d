export const testConfig = (overrides) => ({
  host: '127.0.0.1',
  port: 0,
  allowPrivate: ['127.0.0.0/8'],
  openRegistration: true,
  offline: true,
  worker: true,
  logLevel: 'error',
  ...overrides,
});
