import { describe, expect, it } from 'vitest';
import { readStandings, submitScore } from '../../src/features/scores/boards.js';
import { removeScores } from '../../src/features/scores/remove.js';
import { restoreScores, shelveScores } from '../../src/features/scores/shelf.js';
import { startParlor } from '../support/parlor.js';
import { componentsOf, isPrivate, profileOf, textOf } from '../support/player.js';
import { CHEST, enterVault } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const stories = { 'chest.ink': CHEST, 'plain.ink': 'Hi.\n* [Bye] -> END' };

async function score(player, coins: number, options = {}) {
  await enterVault(player, options);
  for (let coin = 0; coin < coins; coin++) await player.press('Open the chest');
  return textOf(await player.press('Go home'));
}
const board = async (player) => textOf(await player.run('leaderboard', { story: 'chest' }));

describe('/leaderboard', () => {
  it("keeps each player's best in this server, with ties sharing a rank", async () => {
    const { ada, bob, join, move, discord } = await startParlor({ stories });
    for (const [player, coins] of [
      [ada, 1],
      [bob, 2],
      [ada, 2],
      [ada, 0],
      [join('Cy'), 1],
    ] as const)
      await score(player, coins);
    expect(await board(ada)).toContain('```\n 1  2  Bob\n>1  2  Ada\n 3  1  Cy\n```\nYou are number 1 of 3.');
    expect(await board(move(ada, discord.addChannel(discord.addGuild('Other'), 'chat')))).toContain('No scores yet');
    expect(await board(move(ada, discord.dmWith(ada.seat.user)))).toContain('belong to servers');
  });

  it("shows the caller's rank far down, fits a phone, and pings nobody", async () => {
    const { ada, guild, running } = await startParlor({ stories });
    for (let n = 1; n <= 150; n++) {
      const rival = { id: `${n}`, name: `@everyone\`\`\`${'x'.repeat(20)}` };
      await submitScore(
        running.bot.db,
        { place: guild.id, board: 'chest' },
        { storyId: 'chest', players: [rival], score: n * 10, at: 0 },
      );
    }
    await score(ada, 1);
    const message = await ada.run('leaderboard', { story: 'chest' });
    const [, table, rest] = textOf(message).split('```');
    expect(table).toMatch(/ …\n>151 +1 {2}Ada\n$/);
    expect(rest).toContain('number 151 of 151');
    expect(Math.max(...table.split('\n').map((line) => line.length))).toBeLessThanOrEqual(26);
    expect(textOf(message)).not.toContain('@everyone');
  });

  it('pages past ten, with ranks that run on across a tie, and gives others a copy of their own', async () => {
    const { ada, bob, guild, running } = await startParlor({ stories, now: () => Date.parse('2027-03-01') });
    for (const board of ['chest', 'daily/2027-03-01'])
      for (let n = 1; n <= 21; n++) {
        const players = [n === 2 ? ada.seat.user : { id: `${n}`, name: `P${n}` }];
        const entry = { storyId: 'chest', players, score: n === 11 ? 80 : 90 - n, at: n };
        await submitScore(running.bot.db, { place: guild.id, board }, entry);
      }
    const labels = (message) => componentsOf(message).map(({ label }) => label);
    for (const options of [{ story: 'chest' }, {}]) {
      const second = await ada.press('11–20', await ada.run('leaderboard', options));
      expect(textOf(second)).toContain('```\n> 2  88  Ada\n …\n 10  80  P11\n 12  78  P12\n');
      expect(labels(second)).toEqual(['◀ 1–10', '21 ▶']);
      const copy = await bob.press('21', second);
      expect([isPrivate(copy), labels(copy)]).toEqual([true, ['◀ 11–20']]);
      expect(textOf(copy)).toContain('```\n 21  69  P21\n```');
    }
    expect(labels(await ada.press('11–20', await ada.run('leaderboard', { period: 'week' })))).toHaveLength(2);
  });

  it("keeps a team's place until all of it has left, and a returning member's best unless it was removed", async () => {
    const { db } = (await startParlor()).running.bot;
    const [a, b] = ['a', 'b'].map((id) => ({ id, name: id }));
    const [raid, solo] = ['.raid', 'chest'].map((board) => ({ place: '1', board }));
    const enter = (board, players, score, team = '') =>
      db.transaction().execute((tx) => submitScore(tx, board, { storyId: board.board, players, team, score, at: 0 }));
    const read = (board) => readStandings(db, board, 'a', 10);
    await enter(raid, [a, b], 5, 'game');
    await enter(solo, [a], 9);
    await shelveScores(db, '1', 'a');
    expect(await read(raid)).toMatchObject({ entries: 1, top: [{ team: { size: 2, members: [b] } }] });
    await shelveScores(db, '1', 'b');
    expect(await read(raid)).toMatchObject({ entries: 0, top: [] });

    await enter(solo, [a], 3);
    expect(await read(solo)).toMatchObject({ entries: 1, own: { score: 9 } });
    expect(await removeScores(db, { place: '1', userId: 'b' })).toEqual(['.raid']);
    await restoreScores(db, '1', 'b');
    expect(await read(raid)).toMatchObject({ entries: 1, top: [{ team: { members: [a] } }] });
  });

  it('leaves out games with a seed, an Undo or no score, and their last card says so', async () => {
    const { ada } = await startParlor({ stories });
    expect(await score(ada, 1, { seed: 'x' })).toContain('Unranked: the seed was chosen');
    await enterVault(ada);
    await ada.press('Open the chest');
    await ada.press('Undo');
    expect(textOf(await ada.press('Go home'))).toContain('Unranked: Undo was used');
    await ada.start('plain');
    expect(textOf(await ada.press('Bye'))).toContain('Unranked: this story keeps no score');
    expect(await board(ada)).toContain('No scores yet');
  });

  it('records a result once, and only with its last move', async () => {
    const { ada, running } = await startParlor({ stories, expectErrors: true });
    const { db } = running.bot;
    const card = await enterVault(ada);
    await db.schema.alterTable('rankings').renameTo('away').execute();
    expect(textOf(await ada.press('Go home', card))).toContain('Sorry');
    expect(await db.selectFrom('results').selectAll().execute()).toEqual([]);

    await db.schema.alterTable('away').renameTo('rankings').execute();
    await Promise.all([ada.press('Go home', card), ada.press('Go home', card)]);
    expect(await db.selectFrom('results').selectAll().execute()).toHaveLength(1);
  });
});

describe('/profile', () => {
  it('names the endings found and hides the rest; a last card says when its ending is new', async () => {
    const { ada } = await startParlor({ stories });
    expect(await score(ada, 2)).toContain('New ending');
    expect(await score(ada, 3, { seed: 'x' })).not.toContain('New ending');
    await ada.start('time-machine');
    await ada.press('Use Ada');
    await ada.answer('1900');
    await ada.press('Horses');

    const profile = await profileOf(ada);
    expect(isPrivate(profile)).toBe(true);
    for (const part of [
      '3 games played',
      'The Chest\n1 of 1 ending · 2 games · best 2\n🏁 Home Again',
      '1 of 12 endings · 1 game · best 20\n🏁 Six Horsepower\n🔒 11 still hidden',
      'The Manor\n0 of 13 endings',
    ]) {
      expect(textOf(profile)).toContain(part);
    }
    expect(textOf(profile)).not.toContain('A Soft Landing');
  });

  slowIt('fits a long catalog, and shows any one story by name', async () => {
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`tale${n}.ink`, 'Hi.\n-> END']));
    const { ada } = await startParlor({ stories: many });
    expect(textOf(await profileOf(ada)).match(/^tale\d+$/gim)).toHaveLength(30);
    expect((await ada.run('profile', { story: 'tale9' })).embeds[0].fields).toHaveLength(1);
  });
});
