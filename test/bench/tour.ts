import { PermissionFlagsBits } from 'discord.js';
import { between, hashSeed } from '../../src/engine/dice.js';
import { MEMBER_PERMISSIONS } from '../../src/playground/loopback/permissions.js';
import { buttonOf, componentsOf, createPlayer, eventually, isPrivate, labelsOf } from '../support/player.js';
import { CHEST } from '../support/stories.js';

/** Runs one action. An action whose name depends on its answer gives a function for it. */
export type Step = (name: string | ((answer) => string), action: () => Promise<any>) => Promise<any>;

const isOver = (card) => labelsOf(card).some((label) => /Play again|Play another/.test(label));

/** New people run every command, and play each mode to its end. The bot must offer CHEST as `chest`. */
export async function tour(discord, guild, channel, step: Step): Promise<void> {
  const [ada, bob, cy, mo] = ['Ada', 'Bob', 'Cy', 'Mo'].map((name) =>
    createPlayer(discord, { user: discord.addUser(name), channel }),
  ) as any[];
  discord.setPermissions(guild, mo.seat.user, MEMBER_PERMISSIONS | PermissionFlagsBits.ManageGuild);
  const run = (player, name: string, options = {}, note = '') =>
    step(`/${name} ${note}`.trim(), () => player.run(name, options));
  const press = (name: string, player, label, card = player.card) => step(name, () => player.press(label, card));
  const shared = () => ada.visible().findLast((each) => each.components?.length && !isPrivate(each));
  const appears = (player, label: string, act: () => Promise<unknown>) => async () => {
    const before = new Set(player.visible().map(({ id }) => id));
    await act();
    const isIt = (each) => !before.has(each.id) && labelsOf(each).some((text) => text.includes(label));
    return eventually(() => player.visible().find(isIt) ?? Promise.reject(new Error(`No ${label}`)));
  };
  const click = (player, label: string, card) => () =>
    discord.click(player.seat, card, buttonOf(card, label).custom_id);
  const holder = { dice: hashSeed('tour') };
  const pick = (list: any[]) => list[between(holder, 0, list.length - 1)];
  async function anyMove(player, card) {
    const enabled = componentsOf(card).filter(({ disabled }) => !disabled);
    const moves = enabled.filter(({ custom_id }) => /^(?:move|myname|menu):/.test(custom_id));
    if (moves.length === 0) return player.answer('1');
    const { options, custom_id } = pick(moves);
    return options
      ? player.select(pick(options).label, card)
      : player.pressId({ test: (id) => id === custom_id }, card);
  }

  await run(ada, 'help');
  await run(ada, 'pingpong', { number: '100' });
  await run(ada, 'primes', { count: '5' });
  await run(ada, 'adventure');

  await run(ada, 'adventure', { story: 'chest' }, 'story');
  await press('solo: a move', ada, 'Use ');
  await press('solo: the end', ada, 'Go home');
  const post = await step('challenge: post', appears(bob, 'Take the challenge', click(ada, 'Challenge', ada.card)));
  bob.card = await step('challenge: take', appears(bob, 'Use ', click(bob, 'Take the challenge', post)));
  await bob.press('Use ');
  await press('challenge: the end', bob, 'Go home');

  await run(ada, 'adventure', { story: 'chest', party: true }, 'party');
  await press('party: join', bob, 'Join', shared());
  await press('party: start', ada, 'Start', shared());
  for (const player of [ada, bob]) await press('party: a vote', player, 'Use ', shared());
  await ada.press('Go home', shared());
  await press('party: the end', bob, 'Go home', shared());

  await step(
    '/rally',
    appears(ada, 'Ping-Pong', () => discord.command(ada.seat, 'rally', {})),
  );
  await press('rally: a call', ada, /^1$/, shared());
  await press('rally: the end', bob, /^Ping-Pong$/, shared());

  await run(ada, 'raid');
  await press('raid: join', bob, 'Join', shared());
  await press('raid: start', ada, 'Start', shared());
  for (let turn = 0; !isOver(shared()); turn++)
    await step(
      () => (isOver(shared()) ? 'raid: the end' : 'raid: a move'),
      () => anyMove(turn % 2 ? bob : ada, shared()),
    );

  await run(ada, 'daily');
  while (!isOver(ada.card))
    await step(
      () => (isOver(ada.card) ? 'daily: the end' : 'daily: a move'),
      () => anyMove(ada, ada.card),
    );

  for (const period of ['today', 'yesterday', 'week']) await run(ada, 'leaderboard', { period }, period);
  for (const story of ['chest', 'raid', 'rally']) await run(ada, 'leaderboard', { story }, story);
  await run(ada, 'profile');
  await run(ada, 'profile', { story: 'manor' }, 'story');

  await run(mo, 'stories add', { file: { name: 'box.ink', data: Buffer.from(CHEST.replace('The Chest', 'Box')) } });
  await run(mo, 'stories list');
  await run(mo, 'stories stats', { story: 'chest' });
  await run(mo, 'stories remove', { story: 'box' });
  await run(mo, 'settings show');
  await run(mo, 'settings language', { language: 'en' });
  await run(mo, 'settings cards', { where: 'channel' });
  await run(mo, 'settings daily');
  await run(mo, 'settings hide', { story: 'kitchen' });
  await run(mo, 'settings unhide', { story: 'kitchen' });
  await run(mo, 'moderate reset-board', { story: 'chest' });
  for (const action of ['remove-scores', 'bar', 'unbar']) await run(mo, `moderate ${action}`, { user: bob.id });

  for (const [player, data] of [
    [cy, 'no data'],
    [ada, 'with data'],
  ]) {
    const overview = await run(player, 'privacy');
    await press(`privacy: export, ${data}`, player, 'Export', overview);
    await press(`privacy: delete, ${data}`, player, 'Yes', await player.press('Delete', overview));
  }
}
