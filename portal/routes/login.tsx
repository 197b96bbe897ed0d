import { createFileRoute, redirect } from '@tanstack/react-router';

/** The guard has sent a guest to the login form by now, so whoever gets here goes home. */
export const Route = createFileRoute('/login')({
  beforeLoad: () => {
    throw redirect({ href: '/', replace: true });
  },
});
