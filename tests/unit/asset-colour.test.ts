import { expect, test } from 'vitest';
import { checkedColour } from '@/server/areas/assets/details';

test('a colour is digits, or a name that the portal offers', () => {
  expect([' BLUE ', 'red', 'F00'].map(checkedColour)).toEqual(['#2f7de1', '#d13438', '#ff0000']);
  expect(() => checkedColour('reddish')).toThrow('not a colour such as blue');
});
