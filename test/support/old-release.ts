// The fixtures were made by the commits that they are named after. Never regenerate them: they stand for what people
// have on their disks and in their channels.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { MessageFlags, SlashCommandBuilder } from 'discord.js';
import { expect } from 'vitest';
import { commands } from '../../commands/index.js';
import { tempFolder } from './folders.js';
import { startParlor } from './parlor.js';
import { textOf, type Player } from './player.js';

export type Release = '6a1473d' | '889457d';
export type Reopened = Awaited<ReturnType<typeof reopen>>;

const FROZEN_AT = Date.parse('2026-12-20T12:00:00Z');
const fixture = (name: string) => readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url));

/** The path of a copy of the release's SQLite database, removed after the test. */
export function oldDatabase(release: Release = '6a1473d'): string {
  return join(tempFolder({ 'old.db': gunzipSync(fixture(`${release}.db.gz`)) }), 'old.db');
}

/**
 * Starts the bot on the release's data, an hour later. `old` gives one of the release's messages, by name. Those that
 * were kept whole are back in their channel under their own ids. Of the others, it posts the buttons again.
 */
export async function reopen(release: Release, databaseUrl: string) {
  const messages: Record<string, any> = JSON.parse(fixture(`${release}.json`).toString()).messages;
  const postOld = {
    data: new SlashCommandBuilder()
      .setName('old')
      .setDescription('Posts the buttons of an old message')
      .addStringOption((option) => option.setName('name').setDescription('Which message')),
    example: '/old',
    async execute(interaction) {
      const message = messages[interaction.options.getString('name')];
      const flags = message.isPrivate ? MessageFlags.Ephemeral : undefined;
      await interaction.reply({ content: 'An old message', components: message.components, flags });
    },
  };

  const clock = { now: FROZEN_AT + 3_600_000 };
  const parlor = await startParlor({
    commands: [...commands, postOld],
    env: { DATABASE_URL: databaseUrl },
    now: () => clock.now,
  });
  const isWhole = (message) => 'channel_id' in message;
  for (const message of Object.values(messages).filter(isWhole)) parlor.discord.restore(message, new Map());
  const old = async (player: Player, name: string) =>
    isWhole(messages[name]) ? messages[name] : player.run('old', { name });

  // The loopback numbers people in the order that they join, so these have the ids in the database.
  const [cy, di, ed, flo, gus, mo] = ['Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Mo'].map((name) => parlor.join(name));
  return { ...parlor, cy, di, ed, flo, gus, mo, clock, databaseUrl, messages, old };
}

export const move = (place: number) => new RegExp(`^move:.*:${place}$`);
export const board = async (player: Player, story?: string) =>
  textOf(await player.run('leaderboard', story ? { story } : {}));
export const ranking = (...rows: [score: number, name: string][]) =>
  new RegExp(rows.map(([score, name]) => `\\b${score}\\W+${name}\\b`).join('[^]*'));

export function expectShown(message, ...parts: (string | RegExp)[]) {
  for (const part of parts) expect(textOf(message)).toMatch(part);
  return message;
}

export async function answer(player: Player, card, text: string) {
  return player.submit(await player.openModal('Answer', card), text);
}
