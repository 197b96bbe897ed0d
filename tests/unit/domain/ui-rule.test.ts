import { describe, expect, test } from 'vitest';
import { fillIn, withArguments } from '@/domain/ui-references';
import { parseChoices, parseRule } from '@/domain/ui-rule-input';
import { kindOfField } from '@/extension/record/field-kind';
import { recordedOf, withHeard } from '@/extension/record/recording';
import { routeOf } from '@/gather/web/steps/route';

const rule = (steps, more = {}) => ({ name: 'Rule', platform: 'web', purpose: 'login', steps, ...more });
const type = (selector, value) => ({ action: 'fill', selector, value });
const ACCOUNT = { kind: 'loginPassword', label: 'Ann', login: 'ann', password: '{{login}} $&' };

describe('a rule', () => {
  test('keeps only the fields of each action', () => {
    const typed = [
      { action: 'press', key: 'Enter', selector: ' ', url: '/old', optional: false },
      type(' #a ', 'b '),
    ];
    expect(parseRule(rule(typed)).steps).toEqual([{ action: 'press', key: 'Enter' }, type('#a', 'b ')]);
  });

  test.for([
    [rule([]), 'Add at least one step.'],
    [rule([{ action: 'eval', text: '1' }]), "Step 1: A step's action is one of"],
    [rule([{ action: 'open', url: 'javascript:go()' }]), 'starts with https://'],
    [rule([{ action: 'open', url: 'https://ann:pw@shop.test/' }]), 'Leave the login out'],
    [rule([{ action: 'open', url: '/?p={{password}}' }]), 'can only be typed or chosen'],
    [rule([type('#a', '{{tenant}}')]), '{{tenant}} is no argument'],
    [rule([type('label=Password', 'hunter2')]), 'Type {{password}}'],
    [rule([type('#a', 'b')], { platform: 'android' }), 'starts with id=, text= or label='],
    [rule([type('#a', 'b')], { args: [{ name: 'totp' }] }), 'Argument 1: {{totp}} stands for'],
    [rule(Array(51).fill(type('#a', 'b'))), 'at most 50 steps'],
  ])('is refused: %#', ([typed, words]) => {
    expect(() => parseRule(typed)).toThrow(words);
  });

  test('takes arguments and defaults, which cannot become a reference', () => {
    const two = rule([type('#q', '{{a}}{{b}}')], { args: [{ name: 'a' }, { name: 'b', defaultValue: '!' }] });
    const given = (values) =>
      parseChoices([{ ruleId: 1, args: Object.entries(values).map(([name, value]) => ({ name, value })) }])[0]
        .args;
    expect(withArguments(two, given({ a: '$&', b: '' }))).toEqual([type('#q', '$&!')]);
    expect(() => withArguments(two, given({}))).toThrow('needs a value for "a"');
    expect(() => withArguments(two, given({ a: 'x', c: 'y' }))).toThrow('no argument "c"');
    expect(() => withArguments(two, given({ a: '{{pass', b: 'word}}' }))).toThrow(
      'cannot refer to a credential',
    );
  });

  test('types a credential only into its hosts', () => {
    const into = (host) =>
      fillIn('{{password}}', { credentials: [{ ...ACCOUNT, hosts: ['*.shop.test'] }], into: host });
    expect(into('id.shop.test')).toBe(ACCOUNT.password);
    expect(() => into('othershop.test')).toThrow('only for *.shop.test');
    const starts = ['https://www.test/', 'https://id.test/'];
    const steps = [{ action: 'open', url: 'https://www.test/in' }];
    expect(routeOf({ steps, credentials: [ACCOUNT] }, starts).origins).toEqual(['https://www.test']);
    expect(routeOf({ steps, credentials: [{ ...ACCOUNT, hosts: ['id.test'] }] }, starts).origins).toEqual([
      'https://id.test',
    ]);
  });
});

describe('a recording', () => {
  const url = 'https://id.test/in';
  const fill = (name, kind, value) => ({ type: 'fill', selector: `#${name}`, name, kind, value, url });
  const click = { type: 'click', selector: 'text=Next', url };
  const record = (...heard) =>
    recordedOf(
      heard.reduce(
        (deeds, one) => withHeard(deeds, one, false),
        [{ type: 'open', url: 'https://www.test/?token=abc#id=1' }],
      ),
    );

  test('holds references, and the last try of each secret', () => {
    const { steps, ...secrets } = record(
      ...[fill('tenant', 'text', 'acme'), fill('user', 'text', 'a'), fill('user', 'text', 'ann'), click],
      ...[
        fill('pw', 'password', 'wrong-one'),
        click,
        fill('pw', 'password', 'right-one'),
        fill('pin', 'secret', '9876'),
        click,
      ],
      ...[fill('d1', 'code', ''), fill('d2', 'code', ''), fill('again', 'text', 'right-one')],
    );
    expect(steps.flatMap(({ url, value }) => url ?? value ?? [])).toEqual([
      ...['https://www.test/', 'acme', '{{login}}', '{{password}}', '{{password}}'],
      ...['{{field.pin}}', '{{totp}}', '{{password}}'],
    ]);
    expect(secrets).toEqual({
      account: { login: 'ann', password: 'right-one' },
      fields: [{ name: 'pin', value: '9876' }],
      asksForCode: true,
      hosts: ['id.test'],
    });
  });

  test('opens only the pages that the user asked for by address', () => {
    const arrive = (by) => ({ type: 'arrive', by, url });
    expect(record(arrive('page'), arrive('address'), arrive('back')).steps.slice(1)).toEqual([
      { action: 'open', url },
      { action: 'press', key: 'Back' },
    ]);
  });

  test.for([
    ['text', 'userPassword', 'password'],
    ['password', 'geheim', 'password'],
    ['text', 'one-time-code', 'code'],
    ['text', 'api_key', 'secret'],
    ['text', 'shipping_code', 'text'],
    ['email', 'email', 'text'],
  ])('a %s field named %s holds a %s', ([type, name, kind]) => {
    expect(kindOfField({ type, maxLength: -1, names: [name] })).toBe(kind);
  });
});
