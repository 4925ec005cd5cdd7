import { describe, expect, it } from 'vitest';
import { createEdition } from '../../src/catalog/index.js';
import { layOutPost } from '../../src/features/challenge/post.js';
import { LANGUAGES, sayIn } from '../../src/locales/index.js';
import { exportUser } from '../../src/features/privacy/data.js';
import { sweep } from '../../src/sessions/retention.js';
import { saveEdition } from '../../src/storage/editions.js';
import { saveFinds } from '../../src/storage/finds.js';
import { deleteGuild } from '../../src/storage/guilds.js';
import { toPlain } from '../../src/text/shield.js';
import { rotePlayer } from '../bench/policies/simple.js';
import { startManaged } from '../support/managed.js';
import { buttonOf, componentsOf, eventually, isPrivate, labelsOf, pictureOn, textOf } from '../support/player.js';
import { playToTheEnd, savedScene } from '../support/saved.js';
import { enterVault } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const DAY_MS = 86_400_000;
const isPost = ({ content }) => content.startsWith('⚔️');
const plain = (message) => toPlain(textOf(message)).replace(/[*\u2066-\u2069]/g, '');
const dieOf = (card) => /die shows \d+/.exec(textOf(card))![0];

async function start(options = {}) {
  const parlor = await startManaged(options);
  const post = (player = parlor.mo) => player.visible().findLast(isPost);
  /** Presses a button, and gives the private answer that follows the redraw. */
  async function whispered(player, label: string, message) {
    const before = new Set(player.visible().map(({ id }) => id));
    await parlor.discord.click(player.seat, message, buttonOf(message, label).custom_id);
    const isNew = (each) => isPrivate(each) && !before.has(each.id) && !isPost(each);
    return eventually(() => player.visible().find(isNew) ?? Promise.reject(new Error('No answer')));
  }
  return {
    parlor,
    ...parlor,
    post,
    whispered,
    accept: async (player) => (player.card = await whispered(player, 'Take the challenge', post(player))),
    challenge: async (player) => {
      const { seat, card } = player;
      await parlor.discord.click(seat, card, buttonOf(card, 'Challenge').custom_id);
      await eventually(() => expect(textOf(player.current(card.id))).not.toContain('Seed'));
    },
  };
}

async function leaveWith(player, coins: number) {
  for (let coin = 0; coin < coins; coin++) await player.press('Open the chest');
  return player.press('Go home');
}

/** Ada has challenged the channel with one coin. */
async function challenged(options = {}) {
  const world = await start(options);
  await enterVault(world.ada);
  await leaveWith(world.ada, 1);
  await world.challenge(world.ada);
  const attempt = async (player, coins: number) => {
    await world.accept(player);
    await player.press('Use ');
    return leaveWith(player, coins);
  };
  return { ...world, attempt };
}

describe('Challenge', () => {
  it('gives each friend one private attempt at the same game, through double presses, latency and a restart', async () => {
    const { ada, bob, mo, discord, parlor, requests, db, post, accept, challenge, whispered } = await start();
    const die = dieOf(await enterVault(ada, { seed: 'hush-hush' }));
    await ada.press('Open the door');
    await ada.press('Undo');
    expect(textOf(await leaveWith(ada, 1))).toContain('hush-hush');
    const ordinary = await enterVault(bob);

    discord.setLatency(30);
    await Promise.all([challenge(ada), challenge(ada)]);
    expect(mo.visible().filter(isPost)).toHaveLength(1);
    expect(plain(post())).toMatch(/Ada challenges you to The Chest\n1\. Ada · 1 · used Undo · chose the seed/);
    expect(JSON.stringify(mo.visible())).not.toContain('hush-hush');
    requests.length = 0;

    await Promise.all([accept(bob), accept(bob), accept(mo)]);
    expect(await db().selectFrom('sessions').select('id').where('mode', '=', 'challenge').execute()).toHaveLength(2);
    await eventually(() => expect(plain(post())).toContain('Still playing: 2'));
    for (const friend of [bob, mo]) expect(dieOf(await friend.press('Use '))).toBe(die);
    expect(labelsOf(await bob.press('Open the chest')).join()).not.toMatch(/Undo|Restart/);

    await parlor.restart();
    expect(textOf(await accept(bob))).toContain('has 1 coins');
    await Promise.all([leaveWith(bob, 1), leaveWith(mo, 1)]);
    await eventually(() => expect(plain(post())).toMatch(/1\. Bob · 2\n2\. Ada · 1 .*\n2\. Mo · 1\n-#/));
    expect(textOf(await accept(bob))).toMatch(/That was your attempt[^]*Place 1 of 3/);
    expect(labelsOf(bob.card)).toEqual(['Play again']);
    expect(textOf(await whispered(ada, 'Take the challenge', post()))).toContain('your own challenge');
    expect(textOf(await whispered(ada, 'Challenge', ada.card))).toContain(`/${post().id}`);
    expect(JSON.stringify(requests)).not.toContain('hush-hush');
    expect(post().mentions).toEqual([]);

    expect(textOf(await bob.press('Open the chest', ordinary))).toContain('has 1 coins');
    expect(textOf(await bob.run('leaderboard', { story: 'chest' }))).toContain('No scores yet');
  });

  slowIt("holds a Manor to the challenger's house and night, and is not offered for a daily", async () => {
    const { ada, bob, db, databaseUrl, post, accept, challenge } = await start();
    await saveFinds(db(), [ada.id], 'manor', ['night:3']);
    await ada.start('manor');
    await ada.press('Use ');
    await ada.select('Night 3');
    const hers = await playToTheEnd(databaseUrl, ada, rotePlayer());
    await challenge(ada);
    expect(textOf(post())).toContain('Everyone plays Night 3');
    expect(textOf(post())).not.toContain(hers.ending!.name);

    await accept(bob);
    expect(componentsOf(await bob.press('Use ')).filter(({ options }) => options)).toEqual([]);
    expect((await savedScene(databaseUrl, bob.card)).level).toBe(3);
    const his = await playToTheEnd(databaseUrl, bob, rotePlayer());
    expect([his.score, his.record.chart]).toEqual([hers.score, hers.record.chart]);
    expect(labelsOf(bob.card)).not.toContain('Share');

    await bob.run('daily');
    await playToTheEnd(databaseUrl, bob, rotePlayer());
    expect(labelsOf(bob.card)).not.toContain('Challenge');
  });

  slowIt("keeps a finished game's house through a sweep, for a challenge", async () => {
    const { ada, databaseUrl, running, post, challenge } = await start();
    await ada.start('manor');
    await playToTheEnd(databaseUrl, ada, rotePlayer());
    await sweep(running.bot);
    await challenge(ada);
    expect(plain(post())).toContain('Ada challenges you');
  });

  it('says so where it cannot post, and catches up on a press where it cannot edit', async () => {
    const { ada, bob, discord, post, accept, challenge, whispered, parlor } = await start();
    await enterVault(ada);
    await leaveWith(ada, 0);
    discord.fail({ method: 'POST', path: /^\/webhooks/, status: 403, code: 50013 });
    expect(textOf(await whispered(ada, 'Challenge', ada.card))).toContain('could not post');
    await challenge(ada);

    discord.fail({ method: 'PATCH', path: /^\/channels/, status: 403, code: 50001, times: 9 });
    await accept(bob);
    await bob.press('Use ');
    await leaveWith(bob, 1);
    await parlor.settle();
    expect(plain(post())).not.toContain('Bob');
    expect(plain(await ada.press('Refresh', post()))).toContain('1. Bob · 1');
  });

  it("posts in the channel, not in the game's thread", async () => {
    const { ada, mo, move, post, whispered } = await start();
    await mo.run('settings cards', { where: 'thread' });
    const line = await ada.start('chest');
    const inside = move(ada, { ...ada.seat.channel, id: line.thread.id, kind: 'thread' });
    inside.card = await eventually(() => inside.visible().find(({ embeds }) => embeds.length) ?? Promise.reject());
    await inside.press('Use ');
    await leaveWith(inside, 0);
    expect(textOf(await whispered(inside, 'Challenge', inside.card))).toContain('Your challenge is posted');
    expect(plain(post())).toContain('Ada challenges you');
  });

  it('honours a hidden story, /moderate and /privacy', async () => {
    const { ada, bob, mo, join, db, discord, post, accept, attempt } = await challenged();
    await attempt(bob, 2);
    await accept(mo);
    await mo.run('settings hide', { story: 'chest' });
    expect(textOf(await accept(join('Cy')))).toContain('hidden that story');
    expect(textOf(await accept(mo))).toContain('Who goes there');

    expect(textOf(await mo.run('moderate remove-scores', { user: bob.id }))).toContain('Removed 1 score');
    expect(plain(post())).not.toContain('Bob');
    expect(textOf(await accept(bob))).toContain('this score was removed');

    const file = await mo.press('Export', await mo.run('privacy'));
    const exported = Buffer.from(discord.file(file.attachments[0].id)!.data).toString();
    const { seed } = await db().selectFrom('challenges').select('seed').executeTakeFirstOrThrow();
    expect([JSON.parse(exported).challenges.length, exported.includes(seed)]).toEqual([1, false]);

    await ada.press('Yes, delete', await ada.press('Delete', await ada.run('privacy')));
    expect(JSON.stringify(await db().selectFrom('challenge_entries').selectAll().execute())).not.toContain(ada.id);
    expect(plain(post())).toMatch(/^⚔️ A challenge at The Chest\nStill playing: 1/);
  });

  it('tells a moderator when the post could not be redrawn', async () => {
    const { ada, mo, discord, post } = await challenged();
    discord.fail({ method: 'PATCH', path: /^\/channels/, status: 403, code: 50001 });
    expect(textOf(await mo.run('moderate remove-scores', { user: ada.id }))).toContain('could not redraw: 1');
    expect(plain(post())).toContain('Ada');
  });

  it('does not rank whoever has played the seed, in any place, even if that game was then restarted', async () => {
    const { bob, db, elsewhere, post, accept, attempt } = await challenged();
    const { seed } = await db().selectFrom('challenges').select('seed').executeTakeFirstOrThrow();
    await enterVault(elsewhere(bob), { seed });
    await db().updateTable('sessions').set({ seed: 'restarted' }).where('owner_id', '=', bob.id).execute();
    expect(textOf(await accept(bob))).toContain('played this seed before');
    expect(textOf(await attempt(bob, 3))).toContain('Unranked: you have played this seed before');
    expect(plain(await bob.press('Refresh', post()))).not.toMatch(/Bob|Still playing/);
  });

  it('gives no fresh attempt to whoever deletes their data after an attempt or a rehearsal', async () => {
    const { bob, mo, db, accept, attempt } = await challenged();
    const { seed } = await db().selectFrom('challenges').select('seed').executeTakeFirstOrThrow();
    await attempt(bob, 1);
    await enterVault(mo, { seed });
    for (const player of [bob, mo]) {
      await player.press('Yes, delete', await player.press('Delete', await player.run('privacy')));
      expect(textOf(await accept(player))).toContain('had your attempt');
    }
  });

  slowIt.each(['daily', 'challenge'])(
    'maps and exports only the rooms seen while a %s is still played',
    async (mode) => {
      const { ada, bob, databaseUrl, clock, running, accept, challenge } = await start();
      await ada.start('manor');
      await playToTheEnd(databaseUrl, ada, rotePlayer());
      await challenge(ada);
      await (mode === 'daily' ? bob.run('daily') : accept(bob));
      // He walks into one fight and stays, so that most of the house is unseen.
      const { record }: any = await playToTheEnd(databaseUrl, bob, (scene) => {
        const open = scene.moves.filter(({ disabled }) => !disabled);
        const move = open.find(({ givesUp }) => givesUp) ?? open.find(({ id }) => id === 'guard');
        return move ? { kind: 'move', id: move.id } : rotePlayer()(scene);
      });
      const { chart } = record;
      const unseen = chart!.rooms.filter((_, at) => !chart!.route.includes(at)).map(({ name }) => name!);
      expect(unseen.length).toBeGreaterThan(0);
      const last = bob.card;
      const named = async () => {
        const { games }: any = await exportUser(running.bot, bob.id);
        const shown = [games[0].scene.record ?? '', (await bob.press('Map', last)).attachments[0].description];
        return shown.map((each) => unseen.filter((name) => JSON.stringify(each).includes(name)).length);
      };
      expect((await pictureOn(bob, last)).description).toContain('under seal');
      expect(await named()).toEqual([0, 0]);
      clock.now += 2 * DAY_MS;
      expect(await named()).toEqual(mode === 'daily' ? [unseen.length, unseen.length] : [0, 0]);
    },
  );

  it('is refused, with the reason, for an old game whose house could not be built again', async () => {
    const { ada, db, whispered, post } = await start();
    await enterVault(ada);
    await leaveWith(ada, 1);
    const empty = createEdition('manor', true, '');
    await saveEdition(db(), empty);
    await db().updateTable('sessions').set({ edition_hash: empty.hash }).execute();
    expect(textOf(await whispered(ada, 'Challenge', ada.card))).toContain('can no longer build the same house');
    expect(post()).toBeUndefined();
  });

  it('keeps its edition when the game and the story are gone, until it expires or the server does', async () => {
    const { bob, mo, guild, db, clock, running, post, accept, attempt } = await challenged();
    await attempt(bob, 0);
    await db().deleteFrom('sessions').execute();
    running.bot.catalog.entries = [];
    const editions = () => db().selectFrom('editions').select('hash').execute();
    await sweep(running.bot, 30);
    expect(await editions()).toHaveLength(1);
    expect(textOf(await accept(bob))).toContain('had your attempt');
    expect(textOf(await accept(mo))).toContain('has been removed');

    const kept = await db().selectFrom('challenges').selectAll().executeTakeFirstOrThrow();
    await db()
      .insertInto('challenges')
      .values({ ...kept, id: 'other', place: 'left' })
      .execute();
    await deleteGuild(db(), 'left');
    expect(await db().selectFrom('challenges').select('place').execute()).toEqual([{ place: guild.id }]);

    clock.now += 31 * DAY_MS;
    await sweep(running.bot, 30);
    expect(await editions()).toEqual([]);
    const closed = await bob.press('Refresh', post());
    expect([closed.content.includes('is over'), labelsOf(closed)]).toEqual([true, []]);
  });

  it.each(LANGUAGES)('fits a thousand players in a message, the challenger among them (%s)', (language) => {
    const standing = (rank) => ({ userId: String(rank), name: '*'.repeat(32), score: Number.MIN_SAFE_INTEGER, rank });
    const top = Array.from({ length: 10 }, (_, at) => standing(at + 1));
    const entries = Array.from({ length: 1000 }, (_, at) => ({
      user_id: String(at + 1),
      status: at < 900 ? 'finished' : 'playing',
      outcome: 'death',
      undone: Number(at === 899),
      seed_chosen: Number(at === 899),
    }));
    const challenge = { id: '0', title: '*'.repeat(200), level: 10 } as any;
    const { content } = layOutPost(
      challenge,
      { top, own: standing(900), entries: 900 },
      entries as any,
      sayIn(language),
    );
    expect(content).toContain('**900.**');
    expect(content!.length).toBeLessThanOrEqual(2000);
  });
});
