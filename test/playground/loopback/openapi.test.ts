import { describe, expect, it } from 'vitest';
import { hasOpenApi, openApiProblems } from '../../support/openapi.js';
import { button, row, stage, x } from './stage.js';

describe.skipIf(!hasOpenApi)('the OpenAPI check (skipped without ../shared/discord-openapi.json)', () => {
  it.each([
    ['POST', '/interactions/1/token/callback', { type: 4, data: { content: x(2001) } }],
    ['POST', '/webhooks/1/token', { content: x(2001) }],
    ['PATCH', '/webhooks/1/token/messages/@original', { content: x(2001) }],
    ['PATCH', '/webhooks/1/token/messages/2', { content: x(2001) }],
    ['POST', '/channels/1/messages', { components: [row(button(x(101)))] }],
    ['PATCH', '/channels/1/messages/2', { components: [row(button(x(101)))] }],
    ['PUT', '/applications/1/commands', [{ name: x(33) }]],
    ['PUT', '/applications/1/guilds/2/commands', [{ name: x(33) }]],
  ])('finds what is too long in %s %s', (method, path, body) => {
    expect(openApiProblems({ method, path, body, status: 400 }).join()).toContain('must NOT have more than');
  });

  it('passes what discord.js sends', async () => {
    const seen = [];
    const { go, register } = await stage({ onRequest: (request) => seen.push(request) });
    const { interaction } = await go();
    await interaction.reply({ content: 'a', components: [row(button('a'))] });
    await interaction.editReply('b');
    await register([{ name: 'a', description: 'b', default_member_permissions: '32' }]);
    expect(seen.filter(({ body }) => body)).toHaveLength(4);
    expect(seen.flatMap(openApiProblems)).toEqual([]);
  });
});
