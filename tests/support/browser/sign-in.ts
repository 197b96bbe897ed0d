/** Signs in every page of the browser context as this client's user, without the login form. */
export async function signIn(context, { server, token }) {
  const portals = context.pages().filter((open) => open.url().startsWith(server.url));
  const page = await context.newPage();
  await page.goto(`${server.url}/logo.svg`);
  await Promise.all([
    // An open portal reloads when the login changes, which would abort the test's next navigation.
    ...portals.map((portal) => portal.waitForEvent('load')),
    page.evaluate((value) => localStorage.setItem('glacis.token', value), token),
  ]);
  await page.close();
}
