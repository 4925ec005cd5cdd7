import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import type { Input, Scene } from '../../src/engine/game.js';
import { manorRecord } from '../../src/games/manor/index.js';
import { DAY_MS } from '../../src/features/calendar/index.js';
import { writeMemo } from '../../src/storage/memos.js';
import { houseFor, startIn } from '../../src/games/manor/index.js';
import { turnsOf } from '../bench/policies/play.js';
import { rotePlayer } from '../bench/policies/simple.js';
import { startManaged } from '../support/managed.js';
import { eventually, textOf } from '../support/player.js';
import { makeMove, playToTheEnd, savedScene } from '../support/saved.js';
import { slowIt } from '../support/sweep.js';

const COMPARISON = 'How the others here chose';

const picking = (at: number) => rotePlayer('', { pick: ({ moves }) => moves.at(at)!.id });

/** A secret whose daily brings two players who pick differently to some of the same offers. */
function findSecret(): string {
  for (let secret = 0; ; secret++) {
    const seed = createHmac('sha256', `${secret}`).update('seed 2027-03-01').digest('hex').slice(0, 16);
    const [first, last] = [0, -1].map(
      (at) => [...turnsOf(startIn(houseFor(seed, { isShared: true }), seed), picking(at))].at(-1)!.state.decisions!,
    );
    const differing = Object.keys(first).filter(
      (key) => key.endsWith('offer') && last[key] && last[key] !== first[key],
    );
    if (differing.length >= 2) return `${secret}`;
  }
}

/** The daily's house is the same in every run. */
async function start(secret = 'fixed') {
  const parlor = await startManaged();
  await writeMemo(parlor.db(), 'secret', secret);
  const finish = (player, choose: (scene: Scene) => Input) => playToTheEnd(parlor.databaseUrl, player, choose);
  return {
    ...parlor,
    finish,

    /** On 1 health, they only ever guard. */
    async die(player) {
      await player.answer('Pat');
      const rote = rotePlayer('', { fight: () => 'guard', guest: 0 });
      const { databaseUrl } = parlor;
      for (let scene; !(scene = await savedScene(databaseUrl, player.card)).moves.some(({ id }) => id === 'guard');)
        await this.play(player, scene, rote(scene));
      const running = parlor.db().selectFrom('sessions').where('owner_id', '=', player.id).where('finished', '=', 0);
      const { id, state } = await running.select(['id', 'state']).executeTakeFirstOrThrow();
      const weak = JSON.parse(state);
      weak.mode.fight.hero = { ...weak.mode.fight.hero, hp: 1, items: [] };
      await parlor
        .db()
        .updateTable('sessions')
        .set({ state: JSON.stringify(weak) })
        .where('id', '=', id)
        .execute();
      return manorRecord(await finish(player, rote)).fate!;
    },

    play: (player, scene: Scene, input: Input) =>
      input.kind === 'answer' ? player.answer(String(input.value)) : makeMove(player, player.card, scene, input.id),

    /** Plays up to a page of the guest book, and gives a way to draw that card again. */
    async findPage(player) {
      await player.start('manor', { seed: 'pages' });
      for (let scene; !manorRecord((scene = await savedScene(parlor.databaseUrl, player.card))).guestBook;)
        await this.play(player, scene, rotePlayer()(scene));
      return async () => /📖.*/.exec((await player.start('manor')).embeds[0].description)?.[0];
    },
  };
}

describe('after the daily', () => {
  slowIt("a player sees how this server's finishers chose, as it now stands", async () => {
    const { ada, bob, mo, join, elsewhere, finish } = await start(findSecret());
    const cat = join('Cat');
    for (const player of [ada, bob]) await player.run('daily');
    await finish(ada, picking(0));
    expect(textOf(ada.card)).not.toContain(COMPARISON);
    expect(textOf(await bob.run('daily'))).not.toContain(COMPARISON);

    await finish(bob, picking(-1));
    expect(textOf(bob.card)).toMatch(/others here chose\n(\*\*.+\*\* · 1 of 1 .+\. You .+\n){2,3}/);

    const away = elsewhere(cat);
    await away.run('daily');
    await finish(away, picking(-1));
    expect(textOf(away.card)).not.toContain(COMPARISON);
    expect(textOf(await ada.run('daily'))).toContain('1 of 1 took');
    await cat.run('daily');
    expect(textOf(await ada.run('daily'))).toContain('2 of 2 took');

    await mo.run('moderate bar', { user: cat.id });
    expect(textOf(await ada.run('daily'))).toContain('1 of 1 took');
    await mo.run('moderate remove-scores', { user: bob.id });
    expect(textOf(await ada.run('daily'))).not.toContain(COMPARISON);
  });
});

describe('the guest book', () => {
  it('names the fallen as text, and drops them from a running game when they are barred, gone, removed or deleted', async () => {
    const parlor = await start();
    const { bob, mo, db, elsewhere } = parlor;
    const eve = parlor.join('*Eve* @everyone');
    const page = await parlor.findPage(bob);
    const farPage = await parlor.findPage(elsewhere(bob));
    expect(await page()).toBeUndefined();

    await eve.start('manor');
    const { cause, progress } = await parlor.die(eve);
    const line = await page();
    expect(cause).toMatch(/^the (?!house)|poison|exhaustion/);
    for (const fact of ['\\*Eve\\* @\u200beveryone', cause, progress.slice(1)]) expect(line).toContain(fact);
    expect(await farPage()).toBeUndefined();
    const saved = await db().selectFrom('sessions').selectAll().where('owner_id', '=', bob.id).execute();
    expect(JSON.stringify(saved)).not.toMatch(new RegExp(`Eve\\b|${eve.id}`));

    await mo.run('moderate bar', { user: eve.id });
    expect(await page()).toBeUndefined();
    await mo.run('moderate unbar', { user: eve.id });
    expect(await page()).toBe(line);
    parlor.discord.leave(parlor.guild, eve.seat.user);
    await parlor.findPage(parlor.join('Cat'));
    await eventually(async () => expect(await page()).toBeUndefined());
    parlor.discord.rejoin(parlor.guild, eve.seat.user);
    await eve.start('manor');
    expect(await page()).toBe(line);
    await mo.run('moderate remove-scores', { user: eve.id });
    expect(await page()).toBeUndefined();

    await eve.start('manor');
    await parlor.die(eve);
    expect(await page()).toContain('Eve');
    await eve.press('Yes, delete', await eve.press('Delete', await eve.run('privacy')));
    expect(await page()).toBeUndefined();
  });

  slowIt(
    "tells of no private game, nor of a daily that is today's or yesterday's anywhere, and is in no daily",
    async () => {
      const parlor = await start();
      const { ada, bob, clock, requests } = parlor;
      const page = await parlor.findPage(bob);
      await ada.start('manor', { private: true });
      await parlor.die(ada);
      await ada.run('daily');
      await parlor.die(ada);
      expect(await page()).toBeUndefined();
      clock.now += 2 * DAY_MS - 1;
      expect(await page()).toBeUndefined();
      clock.now++;
      expect(await page()).toContain('**Ada**');

      requests.length = 0;
      await bob.run('daily');
      await parlor.finish(bob, rotePlayer());
      expect(JSON.stringify(requests)).not.toContain('**Ada**');
    },
  );
});
