import { createFileRoute, redirect } from '@tanstack/react-router';

/** The correct spelling leads to the path that existing links use. */
export const Route = createFileRoute('/library/uiautomationrules/$')({
  beforeLoad({ location }) {
    throw redirect({ href: location.href.replace(/uiautomationrules/i, 'uiautomaitonrules'), replace: true });
  },
});
