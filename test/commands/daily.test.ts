import { describe, expect, it } from 'vitest';
import { rotePlayer } from '../bench/policies/simple.js';
import { startParlor } from '../support/parlor.js';
import { buttonOf, eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { playToTheEnd } from '../support/saved.js';
import { slowIt } from '../support/sweep.js';

async function atTime(time: string) {
  const clock = { now: Date.parse(time) };
  const parlor = await startParlor({ now: () => clock.now });
  const seeds = () => parlor.running.bot.db.selectFrom('sessions').select('seed').orderBy('updated_at').execute();
  return { ...parlor, clock, seeds, finish: (player) => playToTheEnd(parlor.databaseUrl, player, rotePlayer()) };
}

describe('/daily', () => {
  it('gives everyone the same secret house, privately, for the UTC day', async () => {
    const { ada, bob, clock, seeds, restart, requests, finish } = await atTime('2027-03-01T00:00:00Z');
    const card = await ada.run('daily');
    expect([isPrivate(card), labelsOf(card).includes('Restart')]).toEqual([true, false]);
    await finish(ada);
    await restart();
    clock.now = Date.parse('2027-03-01T23:59:59.999Z');
    await bob.run('daily');
    clock.now++;
    await ada.run('daily');

    const [first, second, next] = (await seeds()).map(({ seed }) => seed);
    expect([second === first, next === first]).toEqual([true, false]);
    expect(JSON.stringify(requests)).not.toContain(first);

    const other = await atTime('2027-03-01T12:00:00Z');
    await other.ada.run('daily');
    expect(await other.seeds()).not.toEqual([{ seed: first }]);
  });

  it('allows one attempt, which ranks in each server where it is run, before or after the end', async () => {
    const { ada, move, discord, seeds, finish } = await atTime('2027-03-01T12:00:00Z');
    const [before, after, never] = ['B', 'A', 'N'].map((name) =>
      move(ada, discord.addChannel(discord.addGuild(name), 'chat')),
    );
    await Promise.all([ada.run('daily'), before.run('daily')]);
    const { score } = await finish(ada);
    expect(textOf(await after.run('daily'))).toMatch(/That was today's attempt[^]*see \/leaderboard · 🔎/);
    expect(await seeds()).toHaveLength(1);

    for (const seat of [ada, before, after])
      expect(textOf(await seat.run('leaderboard'))).toContain(`>1  ${score}  Ada`);
    expect(textOf(await never.run('leaderboard'))).toContain('No scores yet');
    expect(textOf(await ada.run('leaderboard', { story: 'manor' }))).toContain('No scores yet');
  });

  slowIt('counts a game begun before midnight for its own day, and shares it without spoilers', async () => {
    const { ada, bob, clock, finish } = await atTime('2027-02-27T12:00:00Z');
    await ada.run('daily');
    await finish(ada);
    clock.now = Date.parse('2027-02-28T23:59:00Z');
    await ada.run('daily');

    clock.now = Date.parse('2027-03-01T00:01:00Z');
    expect(textOf(await ada.run('daily'))).toContain('2027-03-01');
    const offer = await eventually(
      () =>
        ada.visible().findLast(({ content }) => content.includes('unfinished')) ??
        Promise.reject(new Error('No offer')),
    );
    await ada.press('Resume', offer);
    const { score, ending, record } = await finish(ada);
    const { chart, trail } = record as any;
    expect(textOf(await ada.run('leaderboard'))).toContain('No scores yet');

    expect(buttonOf(ada.card, 'Share').style).toBe(2);
    const { id, content, attachments } = await ada.press('Share');
    expect(attachments[0].description).toMatch(new RegExp(`signed Ada.*Score ${score}.*under seal`));
    expect(bob.current(id).content).toMatch(
      new RegExp(`Ada.*2027-02-28\\n${trail}(🏆|💀|🕯️)\\n${score} points.*2-day streak$`, 'u'),
    );
    for (const name of [ending!.name, ...chart!.rooms.map((room) => room.name)])
      expect(content + attachments[0].description).not.toContain(name);

    clock.now = Date.parse('2027-02-28T23:59:59Z');
    expect(textOf(await ada.run('leaderboard'))).toContain(`${score}  Ada`);
    expect(textOf(await ada.run('profile'))).toContain('2 games played · 🔥 2-day streak');
  });
});
