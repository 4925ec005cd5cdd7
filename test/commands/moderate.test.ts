import { describe, expect, it } from 'vitest';
import { submitScore } from '../../src/features/scores/boards.js';
import { rotePlayer } from '../bench/policies/simple.js';
import { startManaged } from '../support/managed.js';
import { isPrivate, textOf } from '../support/player.js';
import { playToTheEnd } from '../support/saved.js';
import { enterVault } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const BOARDS = ['chest', 'daily', 'daily/2027-02-28', 'manor', 'manor/2'];

/** Ada and Bob are on every board, here and in another server. */
async function withScores() {
  const parlor = await startManaged();
  const { ada, bob, guild, db } = parlor;
  for (const place of [guild.id, 'other'])
    for (const board of BOARDS)
      for (const { seat } of [ada, bob])
        await submitScore(
          db(),
          { place, board },
          { storyId: board.includes('/') ? 'manor' : board, players: [seat.user], score: 7, at: 0 },
        );

  /** Also checks that the counts agree with the entries. */
  async function boardsOf({ id }, place = guild.id) {
    const entries = await db().selectFrom('rankings').selectAll().where('place', '=', place).execute();
    for (const count of await db().selectFrom('ranking_counts').selectAll().where('place', '=', place).execute())
      expect(entries.filter(({ board, score }) => board === count.board && score === count.score)).toHaveLength(
        count.players,
      );
    return entries.flatMap(({ user_id, board }) => (user_id === id ? board : [])).sort();
  }
  return { ...parlor, boardsOf };
}

describe('/moderate remove-scores', () => {
  it("takes one member off a story's boards or all, in this server only", async () => {
    const { ada, bob, mo, guild, boardsOf, actions } = await withScores();
    const remove = async (options) => textOf(await mo.run('moderate remove-scores', { user: bob.id, ...options }));
    expect(await remove({ story: 'nope' })).toContain('no story called');
    expect(await remove({ story: 'manor' })).toContain('Removed 3 scores');
    expect(await boardsOf(bob)).toEqual(['chest', 'daily']);
    expect(await remove({})).toContain('Removed 2 scores');
    expect(await remove({})).toContain('has no scores');
    expect([await boardsOf(bob), await boardsOf(ada), await boardsOf(bob, 'other')]).toEqual([[], BOARDS, BOARDS]);
    expect(textOf(await ada.run('leaderboard', { story: 'chest' }))).toContain('number 1 of 1');
    expect(actions()[0]).toMatchObject({
      action: 'remove-scores',
      by: mo.id,
      userId: bob.id,
      guildId: guild.id,
      removed: 3,
    });
  });

  it('is not undone by running /daily again', async () => {
    const { ada, mo, databaseUrl, elsewhere } = await startManaged();
    await ada.run('daily');
    await playToTheEnd(databaseUrl, ada, rotePlayer());
    expect(textOf(await mo.run('moderate remove-scores', { user: ada.id }))).toContain('Removed 1 score ');
    for (const seat of [ada, elsewhere(ada)]) await seat.run('daily');
    expect(textOf(await ada.run('leaderboard'))).toContain('No scores yet');
    expect(textOf(await elsewhere(ada).run('leaderboard'))).toContain('Ada');
  });
});

describe('/moderate reset-board', () => {
  it('asks privately first, and then empties every season and daily board once', async () => {
    const { ada, bob, mo, guild, db, clock, restart, boardsOf, actions } = await withScores();
    for (let n = 0; n < 101; n++)
      await submitScore(
        db(),
        { place: guild.id, board: 'manor' },
        { storyId: 'manor', players: [{ id: `${n}`, name: 'X' }], score: n % 9, at: 0 },
      );
    const ask = () => mo.run('moderate reset-board', { story: 'manor' });

    const declined = await ask();
    expect([isPrivate(declined), textOf(declined)]).toEqual([true, expect.stringMatching(/107 scores.*daily/s)]);
    await expect(bob.press('Yes', declined)).rejects.toThrow();
    expect(textOf(await mo.press('Keep', declined))).toContain('stays');
    const forgotten = await ask();
    clock.now += 10 * 60_000 + 1;
    expect(textOf(await mo.press('Yes', forgotten))).toContain('too old');
    expect(await boardsOf(ada)).toEqual(BOARDS);

    const question = await ask();
    await restart();
    for (const answer of await Promise.all([mo.press('Yes', question), mo.press('Yes', question)]))
      expect(textOf(answer)).toContain('is reset');
    expect([await boardsOf(ada), await boardsOf(ada, 'other')]).toEqual([['chest', 'daily'], BOARDS]);
    expect(actions().reduce((sum, { removed }) => sum + removed, 0)).toBe(107);
    expect(actions()[0]).toMatchObject({ action: 'reset-board', by: mo.id, story: 'manor' });
    expect(textOf(await ask())).toContain('has no scores');
  });
});

describe('/moderate bar', () => {
  it('answers all that a member does here with a private note, and ignores their replies', async () => {
    const { ada, bob, mo, discord, elsewhere, settle, actions } = await startManaged();
    const lobby = await ada.start('time-machine', { party: true });
    await bob.press('Join', lobby);
    await ada.press('Start', ada.current(lobby.id));
    const card = await bob.start('chest');
    const modal = await bob.openModal();
    expect(textOf(await mo.run('moderate bar', { user: mo.id }))).toContain('cannot bar yourself');
    await mo.run('moderate bar', { user: bob.id });
    expect(textOf(await mo.run('moderate bar', { user: bob.id }))).toContain('already barred');

    for (const note of [
      await bob.run('pingpong', { number: '15' }),
      await bob.press('Use ', card),
      await bob.submit(modal, 'Biff'),
      await bob.press('Use my name', bob.current(lobby.id)),
    ])
      expect([isPrivate(note), textOf(note)]).toEqual([true, expect.stringContaining('barred you')]);
    expect(await discord.autocomplete(bob.seat, 'adventure', 'story', {})).toMatchObject({ choices: [] });
    const said = bob.say('Biff');
    await settle();
    expect(bob.answersTo(said)).toEqual([]);
    expect(textOf(await elsewhere(bob).start('chest'))).toContain('Who goes there?');

    await mo.run('moderate unbar', { user: bob.id });
    expect(textOf(await bob.press('Use ', card))).toContain('has 0 coins');
    expect(actions()).toMatchObject(['bar', 'unbar'].map((action) => ({ action, by: mo.id, userId: bob.id })));
  });

  it('leaves /privacy working, outlasts a deletion, and stores no id', async () => {
    const { bob, mo, db, restart } = await startManaged();
    await enterVault(bob);
    await mo.run('moderate bar', { user: bob.id });
    const question = await bob.press('Delete', await bob.run('privacy'));
    expect(textOf(await bob.press('Yes', question))).toContain('Your data is deleted');
    await restart();
    expect(textOf(await bob.run('adventure'))).toContain('barred you');
    expect(JSON.stringify(await db().selectFrom('server_settings').selectAll().execute())).not.toContain(bob.id);
  });

  slowIt('keeps a daily that is finished elsewhere off the board', async () => {
    const { ada, bob, mo, elsewhere, databaseUrl } = await startManaged();
    await bob.run('daily');
    await mo.run('moderate bar', { user: bob.id });
    const away = elsewhere(bob);
    await away.run('daily');
    await playToTheEnd(databaseUrl, away, rotePlayer());
    expect(textOf(await ada.run('leaderboard'))).toContain('No scores yet');
  });
});
