import { once } from 'node:events';
import { PermissionFlagsBits } from 'discord.js';
import { expect, it, vi } from 'vitest';
import { term } from '../../src/pingpong/count.js';
import { exportUser, forgetUser } from '../../src/features/privacy/data.js';
import { startParlor } from '../support/parlor.js';
import { buttonOf, eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

async function setUp(options = {}) {
  const clock = { now: Date.UTC(2030, 0, 1) };
  const parlor = await startParlor({ now: () => clock.now, ...options });
  const { ada, discord } = parlor;
  const card = () => ada.visible().findLast((each) => each.embeds[0]?.author?.name === '🏓 Rally');
  const shows = (text: string) => eventually(() => expect(textOf(card() ?? {})).toContain(text));
  const call = (player, label: string) => ((clock.now += 5000), player.press(new RegExp(`^${label}$`), card()));
  return Object.assign(parlor, {
    clock,
    card,
    shows,
    call,
    cy: parlor.join('Cy'),
    open: async (options = {}) => {
      await discord.command(ada.seat, 'rally', options);
      await shows('call for 1?');
    },
    count: async (players, first: number, last: number) => {
      for (let n = first; n <= last; n++) await call(players[n % players.length], term(n));
    },
  });
}

it('is played in turns through a restart, and whoever ends it sits out ten calls of the next', async () => {
  const { ada, bob, cy, card, call, count, open, restart } = await setUp();
  await open();
  expect(labelsOf(card())).toEqual(['1', 'Ping', 'Pong', 'Ping-Pong']);
  await call(ada, '1');
  await restart();
  const refused = await call(ada, 'Pong');
  expect([isPrivate(refused), refused.content]).toEqual([true, expect.stringContaining('You made the last call')]);
  await call(bob, '2');
  const last = await call(cy, '3');
  expect(textOf(last)).toMatch(
    /after 2 calls.*for 3 was \*\*Ping\*\*, not \*\*3\*\*.*Cy.* ended it.*new server record/s,
  );

  const answers = await Promise.all([ada, bob].map((player) => player.press('Play again', last)));
  expect(answers.filter(isPrivate).map(textOf)).toEqual([expect.stringContaining('already going')]);
  expect(textOf(card())).toMatch(/Cy.* sits out until 10.*Server record: 2/s);
  await count([ada, bob], 1, 9);
  expect((await call(cy, 'Pong')).content).toContain('sit out the first 10');
  await call(ada, 'Pong');
  expect(textOf(await call(cy, '11'))).toContain('call for 12?');
});

it('lets the one who sits out step in when two would otherwise be stuck', async () => {
  const { ada, bob, card, call, clock, open } = await setUp();
  await open();
  await ada.press('Play again', await call(ada, 'Ping'));
  await call(bob, '1');
  expect(isPrivate(await call(ada, '2'))).toBe(true);
  clock.now += 30_000;
  await call(ada, '2');
  await call(bob, 'Ping');
  await call(ada, '4');
  expect(textOf(card())).toContain('call for 5?');
});

it('never blames the later of two presses, nor a press on an older card', async () => {
  const { ada, bob, cy, discord, card, call, shows, open, join } = await setUp();
  await open();
  await call(cy, '1');
  discord.setLatency(100);
  const seen = card();
  await Promise.all([ada, bob, ada].map(({ seat }) => discord.click(seat, seen, buttonOf(seen, '2').custom_id)));
  await eventually(() => {
    const notes = [ada, bob].flatMap((player) => player.visible().filter(isPrivate));
    expect(notes.map(textOf)).toEqual(Array(2).fill(expect.stringContaining('did not count')));
  });
  await shows('call for 3?');
  await join('Di').press('Pong', seen);
  expect(textOf(await call(cy, 'Ping'))).toContain('call for 4?');
});

it.each([
  [2, '3', 'Ping'],
  [3, 'Ping', '4'],
])('after %i calls, ends on a press of %s however soon it comes', async (calls, wrong, right) => {
  const { ada, bob, cy, card, count, open } = await setUp();
  await open();
  await count([ada, bob], 1, calls);
  expect(textOf(await cy.press(new RegExp(`^${wrong}$`), card()))).toContain(`was **${right}**, not **${wrong}**`);
});

it('forgives a typed word that someone else has only just called', async () => {
  const { ada, bob, cy, card, clock, count, open } = await setUp();
  await open();
  await count([ada, bob], 1, 3);
  expect(textOf(await cy.reply('ping', { replyTo: card().id }))).toContain('Someone else called first');
  clock.now += 3000;
  expect(textOf(await cy.reply('ping', { replyTo: card().id }))).toContain('was **4**, not **Ping**');
});

it("keeps its starter's language when someone else brings its card down", async () => {
  const { bob, open } = await setUp();
  await open();
  expect(textOf(await bob.speak('de').run('rally'))).toContain('call for 1?');
});

it('reads replies without the Message Content intent, and says once why one did not count', async () => {
  const { ada, bob, cy, card, shows, open, settle } = await setUp({ messageContent: false });
  await open();
  const reply = (player, text: string) => player.reply(text, { replyTo: card().id });
  const first = card();
  expect(textOf(await reply(ada, '1'))).toContain('call for 2?');
  expect(textOf(await reply(ada, '2'))).toContain('twice running');
  expect(textOf(await reply(bob, 'is ping next?'))).toContain('leave other chat alone');
  expect(textOf(await reply(bob, '1'))).toContain('called first');
  const unanswered = [ada.say('pong', { replyTo: card().id }), cy.say('lol', { replyTo: card().id })];
  unanswered.push(cy.say('ping', { replyTo: first.id }));
  await settle();
  expect(unanswered.flatMap(ada.answersTo)).toEqual([]);
  await reply(bob, '2');
  await reply(cy, 'PING!');
  await reply(ada, '5');
  await shows('The call for 4 was **4**, not **5**');
});

it('has one rally a channel, keeps custom rules for Play again, and ranks none of them', async () => {
  const { ada, bob, discord, guild, move, card, call, open } = await setUp();
  await open({ rules: '2=*a*, 3=b, 5=c' });
  const labels = ['1', '*a*', 'b', 'c', '*a*-b', '*a*-c', 'b-c', '*a*-b-c'];
  expect(labelsOf(card())).toEqual(labels);
  expect(textOf(card())).toContain('**\\*a\\***');
  await call(ada, '1');
  expect(textOf(await bob.run('rally', { rules: '4=d' }))).toContain('call for 2?');
  await eventually(() => expect(textOf(bob.visible().at(-1))).toContain('has other rules'));
  expect(textOf(await move(bob, discord.addChannel(guild, 'other')).run('rally'))).toContain('call for 1?');
  expect(labelsOf(await ada.press('Play again', await call(bob, '2')))).toEqual(labels);
  expect(textOf(await ada.run('leaderboard', { story: 'rally' }))).toContain('No scores yet. Make a right call');
  expect(textOf(await move(ada, discord.dmWith(ada.seat.user)).run('rally'))).toContain("in a server's channel");
});

it('keeps nothing of a member who is deleted, ranks nobody barred, and lets /moderate clear the record', async () => {
  const { ada, bob, cy, discord, guild, running, call, count, open, shows } = await setUp();
  discord.grantCommand(guild, 'moderate', [ada.seat.user]);
  await open();
  await count([ada, bob, cy], 1, 4);
  await ada.run('moderate bar', { user: cy.id });
  await call(ada, '5');
  expect(
    textOf(await ada.run('leaderboard', { story: 'rally' }))
      .match(/Ada|Bob|Cy/g)
      .sort(),
  ).toEqual(['Ada', 'Bob']);

  expect((await exportUser(running.bot, bob.id)).rallies).toMatchObject([{ name: 'Bob', calls: 2 }]);
  await forgetUser(running.bot, bob.id);
  const tables = ['sessions', 'rally_callers', 'rankings', 'results', 'claims'] as const;
  const rows = await Promise.all(tables.map((table) => running.bot.db.selectFrom(table).selectAll().execute()));
  expect(JSON.stringify(rows)).not.toMatch(new RegExp(`\\bBob\\b|${bob.id}`));

  await open();
  await shows('Server record: 4');
  await ada.run('moderate remove-scores', { user: ada.id });
  expect(textOf(await call(bob, '1'))).toContain('No server record yet');
});

it('counts a reply with chat after its call, right or wrong, and lets no other chat end a rally', async () => {
  const { ada, bob, cy, card, open, settle } = await setUp();
  await open();
  await ada.reply('1 here we go', { replyTo: card().id });
  await bob.reply('2 🎉', { replyTo: card().id });
  cy.say('5 is wrong lol', { replyTo: card().id });
  cy.say('pong is fun', { replyTo: card().id });
  await settle();
  expect(textOf(card())).toContain('call for 3?');
  expect(textOf(await cy.reply('pong I think', { replyTo: card().id }))).toContain('was **Ping**, not **Pong**');
});

async function setUpPlain(options = {}) {
  const parlor = await setUp({ messageContent: true, ...options });
  const { ada, discord, guild, channel, clock } = parlor;
  discord.grantCommand(guild, 'settings', [ada.seat.user]);
  const answer = textOf(await ada.run('settings rally', { channel: channel.id }));
  const type = async (player, text: string) => ((clock.now += 5000), textOf(await player.reply(text)));
  return Object.assign(parlor, { answer, type });
}

it('counts plain messages in the chosen channel, until the setting is turned off', async () => {
  const { ada, bob, cy, channel, answer, type, open, card, settle } = await setUpPlain();
  expect(answer).toContain('now counts without a reply');
  expect(textOf(await ada.run('settings show'))).toContain(`plain messages:** <#${channel.id}>`);
  await open();
  expect(textOf(card())).toContain('just type your call');
  const unanswered = [bob.say('17')];
  expect(await type(ada, '1')).toContain('call for 2?');
  expect(await type(bob, '2!')).toContain('call for 3?');
  unanswered.push(...['5 is wrong lol', '// 9', '2'].map((chat) => cy.say(chat)));
  unanswered.push(cy.say('9', { replyTo: bob.say('how many?').id }));
  expect(await type(cy, '3')).toContain('was **Ping**, not **3**');

  await open();
  await ada.run('settings rally');
  unanswered.push(ada.say('1'));
  await settle();
  expect(unanswered.flatMap(ada.answersTo)).toEqual([]);
});

it('spends no query on chat in any other channel, even one with a rally', async () => {
  const parlor = await setUpPlain();
  const { ada, bob, discord, guild, move, restart } = parlor;
  const elsewhere = move(bob, discord.addChannel(guild, 'other'));
  await elsewhere.run('rally');
  await restart();
  async function queriesFor(player) {
    const { bot, client } = parlor.running;
    // Every prepared query asks for it, and the first that a call needs is one.
    const asked = vi.spyOn(bot.db, 'getExecutor');
    const heard = once(client, 'messageCreate');
    player.say('1');
    await heard;
    await restart();
    return asked.mock.calls.length;
  }
  expect(await queriesFor(elsewhere)).toBe(0);
  expect(await queriesFor(ada)).toBeGreaterThan(0);
});

it('does not blame whoever counts on from a plain call that did not count', async () => {
  const { ada, bob, type, open } = await setUpPlain();
  await open();
  await type(ada, '1');
  expect(await type(ada, '2')).toContain('twice running');
  expect(await type(bob, 'Ping')).toContain('still need the call for 2');
  await type(bob, '2');
  expect(await type(ada, 'ping 🎉')).toContain('took that for chat');
  expect(await type(bob, '4')).toContain('still need the call for 3');
  expect(await type(ada, 'Ping')).toContain('call for 4?');
});

it('takes a plain call with chat after it for chat, which neither tells the answer nor excuses a guess', async () => {
  const { ada, bob, cy, type, open } = await setUpPlain();
  await open();
  await type(ada, '1');
  expect(await type(cy, 'pong or not')).toContain('took that for chat');
  const chat = cy.say('2 more days until Friday');
  expect(await type(bob, 'Pong')).toContain('was **2**, not **Pong**');
  expect(cy.answersTo(chat)).toEqual([]);
});

it("judges plain calls in the channel's order, though one caller has just said much else", async () => {
  const { ada, bob, open, shows } = await setUpPlain();
  await open();
  for (let line = 0; line < 30; line++) ada.say('nearly ready');
  ada.say('1');
  bob.say('2');
  await shows('call for 3?');
});

slowIt(
  'survives plain calls that cross in a slow, rate-limited channel, and skips the cards that are out of date',
  async () => {
    const { ada, bob, cy, discord, open, shows, settle } = await setUpPlain();
    await open();
    discord.setLatency(100);
    discord.limitChannels({ requests: 2, windowMs: 300 });
    for (let n = 1; n <= 20; n++) {
      for (const player of [n % 2 ? ada : bob, cy]) player.say(term(n));
      if (n === 4) cy.say('Ping');
    }
    await shows('call for 21?');
    await settle();
    expect(ada.visible().filter(({ embeds }) => embeds.length > 0).length).toBeLessThan(15);
  },
);

it('tells the manager why plain messages do not count, there and in /settings show', async () => {
  const { ada, discord, guild, answer, open, card } = await setUpPlain({ messageContent: false });
  const shown = async () => textOf(await ada.run('settings show'));
  expect(answer).toMatch(/do not count there yet.*Message Content Intent/s);
  expect(await shown()).toContain('Message Content Intent');
  await open();
  expect(textOf(card())).toContain('reply with your call');

  const closed = discord.addChannel(guild, 'closed', { botPermissions: PermissionFlagsBits.ViewChannel });
  expect(textOf(await ada.run('settings rally', { channel: closed.id }))).toContain('needs View Channel');
  discord.deleteChannel(closed);
  expect(await shown()).toContain('has been deleted');
});
