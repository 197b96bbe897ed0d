import { expect, test } from 'vitest';
import { elementsIn } from '@/integrations/icons/tags';

test('an icon is found at any depth, but not inside a script or a comment', () => {
  const hidden = '<script>"<link href=script>"</script><!-- <link href=comment> -->';
  const page = `${hidden}${'<b>'.repeat(690_000)}<LINK rel=icon href="/a&amp;b.png">`;
  expect(elementsIn(Buffer.from(page), 'link')).toEqual([{ rel: 'icon', href: '/a&b.png' }]);
});
