import { SlashCommandBuilder } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { beforeReply, reply } from '../../src/discord/respond.js';
import { startParlor } from '../support/parlor.js';
import { eventually, isPrivate, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const withCommand = (execute) => [
  ...commands,
  { data: new SlashCommandBuilder().setName('odd').setDescription('Odd'), example: '/odd', execute },
];

describe('the error boundary', () => {
  it.each([
    ['at once', async () => {}],
    ['after a reply', (interaction) => reply(interaction, { content: 'So far so good' })],
    ['after a public defer', (interaction) => interaction.deferReply()],
  ])('apologises privately with an id that is in the log, when a handler fails %s', async (_, first) => {
    const failing = async (interaction) => {
      await first(interaction);
      throw new Error('boom');
    };
    const { ada, discord, logs } = await startParlor({ commands: withCommand(failing), expectErrors: true });
    await discord.command(ada.seat, 'odd');
    const apology = await eventually(() => ada.visible().find(isPrivate) ?? Promise.reject(new Error('No apology')));

    const entry = logs.find(({ err }) => err?.message === 'boom');
    expect(apology.content).toContain(`\`${entry.interactionId}\``);
    expect((await ada.run('pingpong', { number: '2' })).content).toBe('1,2');
  });

  it('answers a button that it does not know', async () => {
    const ids = ['gone:1', 'constructor', 'move', 'move:nothing:0:0'];
    const posting = (interaction) =>
      reply(interaction, { components: buttonRows(ids.map((id) => button(id, `<${id}>`))) });
    const { ada } = await startParlor({ commands: withCommand(posting) });
    const message = await ada.run('odd');
    for (const id of ids) expect(textOf(await ada.press(`<${id}>`, message))).toMatch(/`\/(help|adventure)`/);
  });

  slowIt('defers only once work turns out slow', async () => {
    let finish;
    const work = new Promise((resolve) => (finish = resolve));
    const slow = async (interaction) => {
      await beforeReply(interaction, work);
      await reply(interaction, { content: 'Done' });
    };
    const { ada, discord } = await startParlor({ commands: withCommand(slow) });
    expect((await discord.command(ada.seat, 'odd')).kind).toBe('defer');
    finish();
    await eventually(() => expect(ada.visible().map(textOf)).toEqual(['Done']));
  });

  it('logs no token when a request fails', async () => {
    const { ada, discord, logs, requests } = await startParlor({ expectErrors: true, ackDeadlineMs: 500 });
    discord.fail({ path: /callback/, status: 500, times: 8 });
    await discord.command(ada.seat, 'pingpong', { number: '3' });
    await eventually(() => expect(logs.filter(({ err }) => err)).toHaveLength(2));

    const interactionToken = requests.find(({ path }) => path.endsWith('/callback'))!.path.split('/')[3];
    expect(JSON.stringify(logs)).not.toContain(interactionToken);
    expect(JSON.stringify(logs)).not.toContain(discord.token);
  });
});
