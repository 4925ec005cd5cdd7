import { describe, expect, it } from 'vitest';
import { button, field, menu, modal, row, stage, times, verdict, x } from './stage.js';

const embed = (fields) => ({ embeds: [fields] });
const inRow = (...components) => ({ components: [row(...components)] });
const option = (name, more = {}) => ({ type: 3, name, description: 'd', ...more });
const command = (more) => ({ name: 'a', description: 'd', ...more });
const withOptions = (...options) => [command({ options })];
const choices = (size) => times(size, (n) => ({ name: x(100), value: `${n}`.padEnd(100) }));

const SENDERS = {
  message: ({ post }, body) => post(body),
  commands: ({ register }, body) => register(body),
  async modal({ go, client }, data) {
    const { id, token } = (await go()).interaction;
    return client.rest.post(`/interactions/${id}/${token}/callback`, { body: { type: 9, data } });
  },
};

describe('limits', () => {
  it.each([
    ['message', 'content', 2000, (n) => ({ content: x(n) })],
    ['message', 'content, an emoji counting twice', 1000, (n) => ({ content: '🎲'.repeat(n) })],
    ['message', 'embeds', 10, (n) => ({ embeds: times(n, () => ({ title: 'a' })) })],
    ['message', 'title', 256, (n) => embed({ title: x(n) })],
    ['message', 'description', 4096, (n) => embed({ description: x(n) })],
    ['message', 'footer', 2048, (n) => embed({ footer: { text: x(n) } })],
    ['message', 'author', 256, (n) => embed({ author: { name: x(n) } })],
    ['message', 'fields', 25, (n) => embed({ fields: times(n, () => ({ name: 'a', value: 'b' })) })],
    ['message', 'field value', 1024, (n) => embed({ fields: [{ name: 'a', value: x(n) }] })],
    ['message', 'embed total', 6000, (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] })],
    ['message', 'rows', 5, (n) => ({ components: times(n, (id) => row(button(`${id}`))) })],
    ['message', 'buttons in a row', 5, (n) => inRow(...times(n, (id) => button(`${id}`)))],
    ['message', 'custom id', 100, (n) => inRow(button(x(n)))],
    ['message', 'label', 80, (n) => inRow(button('a', { label: x(n) }))],
    ['message', 'menu options', 25, (n) => inRow(menu(n))],
    ['modal', 'title', 45, (n) => modal({ title: x(n) })],
    ['modal', 'fields', 5, (n) => modal({ components: times(n, (id) => field(`${id}`)) })],
    ['modal', 'label', 45, (n) => modal({ components: [{ ...field('a'), label: x(n) }] })],
    ['modal', 'placeholder', 100, (n) => modal({ components: [field('a', { placeholder: x(n) })] })],
    ['commands', 'count', 100, (n) => times(n, (id) => command({ name: `${id}` }))],
    ['commands', 'name', 32, (n) => [command({ name: x(n) })]],
    ['commands', 'description', 100, (n) => [command({ description: x(n) })]],
    ['commands', 'options', 25, (n) => withOptions(...times(n, (id) => option(`${id}`)))],
    ['commands', 'choices', 25, (n) => withOptions(option('a', { choices: choices(n) }))],
    [
      'commands',
      'total length',
      8000,
      (n) =>
        withOptions(
          option('a', { choices: choices(25) }),
          option('b', { choices: choices(14), description: x(100) }),
          option('c', { description: x(n - 7906) }),
        ),
    ],
  ])('%s: %s, up to %i', async (kind, _, limit, make) => {
    const scene = await stage();
    expect(await verdict(SENDERS[kind](scene, make(limit)))).toBe('ok');
    expect(await verdict(SENDERS[kind](scene, make(limit + 1)))).toBe(50035);
  });

  it('allows ten files', async () => {
    const { post, seat } = await stage();
    const files = (count) => times(count, (n) => ({ name: `${n}.txt`, data: 'a' }));
    expect(await verdict(post({}, seat.channel, files(10)))).toBe('ok');
    expect(await verdict(post({}, seat.channel, files(11)))).toBe(50035);
  });

  it.each([
    ['message', 'duplicated', inRow(button('a'), button('a'))],
    ['message', 'a custom id', inRow(button(undefined))],
    ['message', 'row to itself', inRow(button('a'), menu(1))],
    ['message', 'Components V2', { content: 'a', flags: 32768 }],
    ['message', 'Components V2', { components: [{ type: 10, content: 'a' }] }],
    ['message', 'cannot be set', { content: 'a', flags: 2 }],
    ['message', 'Unrecognized key', { content: 'a', colour: 1 }],
    ['message', 'not both', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }],
    ['modal', 'duplicated', modal({ components: [field('a'), field('a')] })],
    ['commands', 'name is invalid', [command({ name: 'Loud' })]],
    ['commands', 'description', [{ name: 'a' }]],
    ['commands', 'unique', [command(), command()]],
    ['commands', 'placed before', withOptions(option('a'), option('b', { required: true }))],
    ['commands', 'minimum', withOptions(option('a', { min_length: 2, max_length: 1 }))],
    ['commands', 'mixed', withOptions(option('a'), option('b', { type: 1 }))],
  ])('%s: refuses with "%s"', async (kind, reason, body) => {
    await expect(SENDERS[kind](await stage(), body)).rejects.toMatchObject({
      code: 50035,
      message: expect.stringContaining(reason),
    });
  });
});
