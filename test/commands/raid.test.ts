import { describe, expect, it } from 'vitest';
import { sayIn } from '../../src/locales/index.js';
import { forgetUser, exportUser } from '../../src/features/privacy/data.js';
import { shortNames } from '../../src/features/raid/seats.js';
import { raid as cellars } from '../../src/games/raid/kind.js';
import type { RaidState } from '../../src/games/raid/rules.js';
import { describeOmen } from '../../src/games/raid/view.js';
import { deleteGuild } from '../../src/storage/guilds.js';
import { startParlor } from '../support/parlor.js';
import { componentsOf, eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const READING_MS = 1500;

/** Ada opens a lobby, and the others in `names` join it. `press` uses the card as it now stands. */
async function lobbyOf(...names: string[]) {
  const clock = { now: 0 };
  const parlor = await startParlor({ now: () => clock.now });
  const { ada } = parlor;
  const people = [ada, ...names.map((name) => parlor.join(name))];
  const card = () => ada.visible().findLast((message) => message.components?.length && !isPrivate(message)) as any;
  const press = async (player, label: string | RegExp) => textOf(await player.press(label, card()));
  const all = (label: string | RegExp, shown = card()) => Promise.all(people.map((one) => one.press(label, shown)));
  await ada.run('raid');
  for (const player of people.slice(1)) await press(player, 'Join');
  const turn = () => Number(componentsOf(card())[0].custom_id.split(':')[2]);
  return { ...parlor, people, clock, card, press, all, turn };
}

/** The same team, at the first round of its first fight. */
async function raidOf(...names: string[]) {
  const raid = await lobbyOf(...names);
  await raid.press(raid.ada, 'Start');
  await raid.all('Doctor');
  raid.clock.now += READING_MS;
  /** With nobody choosing, the team guards until it has fallen. */
  const standStill = async (isDone = () => labelsOf(raid.card()).includes('Play again')) => {
    while (!isDone()) {
      raid.clock.now += 45_000;
      await raid.press(raid.ada, 'Go on');
    }
  };
  const leave = async (player) => player.press('Leave for good', await player.press('Leave', raid.card()));
  /** A raid's seed is random, so a test that depends on who is hurt says so. The card shows it after a press. */
  const editTeam = async (edit: (team: RaidState['team']) => void) => {
    const { db } = raid.running.bot;
    const saved = await db.selectFrom('sessions').select('state').executeTakeFirstOrThrow();
    const state = JSON.parse(saved.state as string);
    edit(state.team);
    await db
      .updateTable('sessions')
      .set({ state: JSON.stringify(state), scene: JSON.stringify(cellars.view(state)) })
      .execute();
  };
  return { ...raid, standStill, leave, editTeam };
}

/** Leaves everyone a little hurt, and too strong to fall in one round. */
function toughen({ allies }: RaidState['team']): void {
  for (const { hero } of allies) Object.assign(hero, { hp: 90, maxHp: 99 });
}

describe('a raid', () => {
  it('takes two to six, and nobody once the guests are settled', async () => {
    const { ada, bob, join, press, card, all, people } = await lobbyOf();
    expect(await press(ada, 'Start')).toContain('at least 2');
    expect(await press(bob, 'Start')).toContain('Press **Join**');
    await press(bob, 'Join');
    expect(await press(bob, 'Start')).toMatch(/Who will you be\?\nAda ⏳\nBob ⏳/);
    await press(ada, 'Doctor');
    expect(await press(bob, 'Leave')).toContain('The team: 1 of 6');

    const others = ['Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'].map((name) => join(name));
    const shown = card();
    const answers = await Promise.all(others.map(async (player) => textOf(await player.press('Join', shown))));
    const full = answers.findIndex((text) => text.includes('A raid holds 6'));
    expect(full).toBeGreaterThanOrEqual(0);
    people.splice(0, 1, ...others.filter((_, at) => at !== full));
    const guests = card();
    await all('Burglar');
    await eventually(() => expect(textOf(card())).toContain('Fight 1 of 3'));
    expect(labelsOf(card())).not.toContain('Join');
    expect(labelsOf(guests)).toContain('Join');
    expect(await press(bob, 'Guard')).toContain('has set off');
  });

  it('plays a round when all have chosen, and choices can change and survive a restart', async () => {
    const { ada, people, press, card, restart, turn } = await raidOf('Ben', 'Cy');
    const [, ben, cy] = people;
    expect(await press(ada, 'Guard')).toMatch(/Ada ❤️\d+ › Guard\n.*Ben ❤️\d+ ⏳/);
    expect(textOf(await ada.select('Set up Ben', card()))).toMatch(/Ada ❤️\d+ › Set up Ben/);
    const refused = await ben.select('Set up Ben', card());
    expect([isPrivate(refused), refused.content]).toEqual([true, expect.stringContaining('not for yourself')]);
    await restart();
    await press(ben, 'Hit');
    expect(turn()).toBe(1);
    expect(await press(cy, 'Guard')).toContain('Ada sets up Ben.');
    expect(turn()).toBe(2);
  });

  it('counts presses that come together, and twice, as one round', async () => {
    const { all, card, turn, discord, settle } = await raidOf('Ben', 'Cy', 'Di', 'Ed', 'Flo');
    discord.setLatency(100);
    const shown = card();
    await Promise.all([all('Guard', shown), all('Guard', shown)]);
    await settle();
    expect(turn()).toBe(2);
    expect(textOf(card()).match(/⏳/g)).toHaveLength(6);
  });

  it('reads replies that name a foe, a friend or "me"', async () => {
    const { ada, people, card, turn, clock, editTeam } = await raidOf('Bartholomew the Bold', 'Cy');
    const [, bart, cy] = people;
    await editTeam(toughen);
    const choose = (player, text: string, shows: RegExp) => {
      player.say(text, { replyTo: card().id });
      return eventually(() => expect(textOf(card())).toMatch(shows));
    };
    await choose(ada, 'set up bartholomew', /Ada .* › Set up Barth/);
    await choose(bart, labelsOf(card())[0].toLowerCase().replace(/ \d.*/, ''), /Bartholom… .* › Hit/);
    expect((await cy.reply('set up me', { replyTo: card().id })).content).toContain('not for yourself');
    const { content: hint } = await cy.reply('help', { replyTo: card().id });
    expect(hint).toContain('Set up Ada');
    expect(hint).not.toContain('Set up Cy');
    expect(textOf(await cy.reply('g', { replyTo: card().id }))).toContain('Ada sets up Bartholom…');
    await eventually(() => expect(turn()).toBe(2));

    clock.now += READING_MS;
    await choose(cy, 'mend me', /Cy .* › Mend Cy/);
  });

  it('goes on without the absent after 45 seconds, counted from Start', async () => {
    const { ada, people, press, clock, turn } = await lobbyOf('Ben');
    clock.now += 600_000;
    await press(ada, 'Start');
    clock.now += 15_000;
    await press(ada, 'Doctor');
    expect(await press(ada, 'Go on')).toContain('in 30 seconds');
    clock.now += 29_999;
    expect(await press(ada, 'Go on')).toContain('in 1 second.');
    clock.now++;
    expect(await press(people[1], 'Go on')).toContain('Fight 1 of 3');
    expect(await press(ada, 'Go on')).toContain('in 45 seconds');
    expect(turn()).toBe(1);
  });

  it('asks before anyone leaves, waits for nobody who has, and ends when all have', async () => {
    const { ada, people, press, card, turn, leave, settle, editTeam } = await raidOf('Ben', 'Cy', 'Di');
    const [, ben, cy, di] = people;
    await editTeam(toughen);
    await ada.select('Set up Di', card());
    const question = await di.press('Leave', card());
    expect([isPrivate(question), question.content]).toEqual([true, expect.stringContaining('cannot come back')]);
    expect(textOf(card())).toContain('Di ❤️');

    await di.press('Leave for good', question);
    await settle();
    expect(textOf(card())).toMatch(/Ada ❤️\d+ ⏳[^]*🚪 Doctor has left/);
    expect(textOf(card())).not.toMatch(/\bDi\b|Someone|🎯.*Doctor/);
    expect(JSON.stringify(card().components)).not.toMatch(/\bDi\b|Someone|Doctor/);
    await press(ada, 'Guard');
    await press(ben, 'Guard');
    await leave(cy);
    await settle();
    expect(turn()).toBe(2);
    expect(textOf(card()).match(/🚪 Doctor has left/g)).toHaveLength(2);
    await leave(ben);
    await settle();
    expect(textOf(await leave(ada))).toContain('Laid Down with the Wine');
  });

  slowIt('tells whoever leaves too late that it is over', async () => {
    const { ada, card, standStill } = await raidOf('Ben');
    const question = await ada.press('Leave', card());
    await standStill();
    expect(textOf(await ada.press('Leave for good', question))).toContain('This raid is over');
  });

  slowIt('promises the fallen no revival without bandages', async () => {
    const { ada, press, editTeam } = await raidOf('Ben');
    await editTeam((team) => (team.allies[0]!.hero.hp = team.bandages = 0));
    expect(await press(ada, 'Guard')).toContain('no 🩹 is left');
  });

  slowIt('says who guarded by being absent', async () => {
    const { ada, press, clock } = await raidOf('Ben', 'Cy');
    await press(ada, 'Guard');
    clock.now += 45_000;
    expect(await press(ada, 'Go on')).toContain('💤 Away, so guarding: Ben, Cy.');
  });

  slowIt("has a difficulty, which a second /raid cannot change, and the week's omen", async () => {
    const { ada, settle } = await startParlor({ now: () => Date.UTC(1970, 0, 6) });
    const lobby = textOf(await ada.run('raid', { difficulty: 'hard' }));
    expect(lobby).toContain('Difficulty: **Hard**');
    expect(lobby).toContain(describeOmen('vintage', sayIn()));
    await ada.run('raid', { difficulty: 'easy' });
    await settle();
    expect(ada.visible().map(textOf).join()).toContain('already in a raid, on **Hard**');
  });

  slowIt('tells the fallen what they can still do', async () => {
    const { people, card, clock, press, standStill, editTeam } = await raidOf('Ben', 'Cy');
    const [fallen, standing] = people;
    await editTeam(({ allies }) =>
      allies.forEach(({ hero }, at) => Object.assign(hero, { hp: at === 0 ? 1 : 999, maxHp: 999 })),
    );
    await standStill(() => textOf(card()).includes('👻'));
    expect(await press(fallen, 'Guard')).toContain('You have fallen');
    expect(textOf(card())).toContain('👻 **Ada falls.** Now set up, or Hit to haunt');
    expect(await press(fallen, 'Hit')).toMatch(/👻.* › Haunt/);
    expect(await press(standing, 'Hit')).toMatch(/❤️.* › Hit/);

    clock.now += READING_MS;
    const foe = labelsOf(card())
      .findLast((label) => label.startsWith('Hit'))!
      .replace(/^Hit | \d.*/g, '');
    await fallen.select('Set up', card());
    fallen.say(`haunt ${foe}`, { replyTo: card().id });
    await eventually(() => expect(textOf(card())).toContain(`› Haunt ${foe.slice(0, 2)}`));
  });

  it('shows names as text, and saves none in its game', async () => {
    const { card, running } = await raidOf('**{seat:1}', 'ada');
    expect(textOf(card())).toMatch(/Ada 1 ❤️.*\n.*\\\*\\\*\{seat:1\} ❤️.*\n.*ada 3 ❤️/);
    const saved = await running.bot.db.selectFrom('sessions').select(['state', 'scene']).execute();
    expect(JSON.stringify(saved)).not.toMatch(/\bada\b/i);
  });

  it('is no story, and is no game for a DM', async () => {
    const { ada, discord, move } = await startParlor();
    expect(textOf(await ada.run('adventure'))).not.toContain('Cellars');
    expect((await ada.start('raid', { party: true })).content).toContain('no story called');
    await ada.run('raid');
    expect(textOf(await ada.run('adventure', { party: true }))).not.toContain('Cellars');
    expect((await move(ada, discord.dmWith(ada.seat.user)).run('raid')).content).toContain('needs friends');
  });
});

describe('a finished raid', () => {
  slowIt('is ranked, and Play again makes one lobby', async () => {
    const { ada, card, all, standStill, discord, settle } = await raidOf('Ben');
    await standStill();
    expect(textOf(card())).toContain('Ranked 1 of 1: see /leaderboard story:raid');
    expect(textOf(await ada.run('leaderboard', { story: 'raid' }))).toMatch(/#1.*team of 2: Ada, Ben/);
    const de = sayIn('de');
    const profile = textOf(await ada.speak('de').run('profile', { story: 'the cellars' }));
    expect(profile).toMatch(new RegExp(`${de('team-title')}[^]*${de('raid-ending-lost')}`));
    expect(textOf(await ada.run('leaderboard', { story: de('rally-title') }))).toContain(`🏆 ${de('rally-title')}`);
    ada.speak('en-US');

    discord.setLatency(100);
    await all('Play again');
    await settle();
    const lobbies = ada
      .visible()
      .map(textOf)
      .filter((text) => text.includes('The team:'));
    expect(lobbies).toEqual([expect.stringContaining('The team: 2 of 6')]);
  });

  slowIt("honours bars, moderation, a member's deletion and the server's", async () => {
    const { ada, people, standStill, discord, guild, running } = await raidOf('Ben', 'Cy', 'Di');
    const [, ben, cy, di] = people;
    const board = async () => textOf(await ada.run('leaderboard', { story: 'raid' }));
    discord.grantCommand(guild, 'moderate', [ada.seat.user]);
    await ada.run('moderate bar', { user: di.id });
    await standStill();
    expect(await board()).toMatch(/team of 3: Ada, Ben, Cy$/);

    expect((await exportUser(running.bot, cy.id)).leaderboards).toMatchObject([{ name: 'Cy', size: 3 }]);
    await forgetUser(running.bot, cy.id);
    expect(await board()).toMatch(/team of 3: Ada, Ben$/);
    await ada.run('moderate remove-scores', { user: ben.id, story: 'raid' });
    expect(await board()).toMatch(/team of 3: Ada$/);
    await deleteGuild(running.bot.db, guild.id);
    expect(await board()).toContain('No scores yet');
  });
});

it('tells apart names that are cut to the same, or that end in a number already', () => {
  const members = ['Bartholomew A', 'Bartholomew B', 'Ben', 'ben', 'Ben 3'].map((name, at) => ({
    id: name,
    name,
    seat: at + 1,
  }));
  expect([...shortNames(members).values()]).toEqual(['Barthol… 1', 'Barthol… 2', 'Ben 3', 'ben 4', 'Ben 3 5']);
});
