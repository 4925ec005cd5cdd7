import { loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { startManaged } from '../support/managed.js';
import { blorbOf, download, LAMP, LAMP_3, play } from '../support/parser.js';
import { partyOf } from '../support/party.js';
import { eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { pictureOf, zipOf } from '../support/projects.js';
import { slowIt } from '../support/sweep.js';

const stories = { 'lamp.z5': LAMP };
const withLamp = (options = {}) => startManaged({ stories, ...options });
const type = async (player, text: string, card = player.card) =>
  textOf(await player.submit(await player.openModal('Type…', card), text));
const commandsIn = (transcript: string) => transcript.match(/(?<=^> ).*/gm);

async function inThread({ running, guild, discord, channel, move, ada }, options = {}, opening = 'Jetty') {
  await running.bot.servers.change(guild.id, () => ({ cards: 'thread' }));
  await ada.start('lamp', options);
  const inside = move(
    ada,
    await eventually(() => discord.threads(channel)[0] ?? Promise.reject(new Error('No thread'))),
  );
  await eventually(() => expect(inside.visible().map(textOf).join()).toContain(opening));
  return inside;
}

async function inDm({ discord, move, ada }) {
  const inside = move(ada, discord.dmWith(ada.seat.user));
  await inside.start('lamp');
  return inside;
}

async function inChannel({ ada }) {
  await ada.start('lamp');
  return ada;
}

describe('a parser game', () => {
  it('is played by button, reply and Type…, to its end', async () => {
    const { ada, bob, mo, discord, db } = await withLamp();
    expect(textOf(await ada.start('lamp'))).toMatch(/Jetty.*\*\*The Lamp at Gull Point\*\*.*Score: 0 · Moves: 0/s);
    expect(labelsOf(ada.card).slice(0, 12).join(' ')).toBe('NW N NE Up W Look E Down SW S SE Inventory');
    expect(textOf(await ada.press(/^N$/))).toContain("> north\n**Keeper's Kitchen**");
    expect(await type(ada, 'take')).toMatch(/> take\nYou take the matches.*Score: 5 · Moves: 2/s);
    expect(await play(ada, 'tides')).toContain('The tide is *rising*.\n```\nHigh   06:10\nLow    12:25\n```');
    expect(await play(ada, 'shout “it’s”')).toContain(`answer: "it's"`);
    expect(await play(ada, 'sign')).toContain(
      '\\# NOTICE\n\\*\\*Wet\\*\\* \\_paint\\_ \\|\\|ahead\\|\\|, \\`mind\\` \\[the\\](https\\://example.com) step.\n' +
        '\\> Ask @\u200beveryone, or \\<@\u200b123456789012345678\\>.',
    );
    expect(await play(ada, 'x'.repeat(77))).toContain('76');

    const pages = [await play(ada, 'log')];
    while (labelsOf(ada.card).includes('More')) pages.push(textOf(await ada.press('More')));
    expect([pages.length > 1, pages.join().match(/Night \d+/g)?.length]).toEqual([true, 80]);

    await bob.start('lamp');
    expect(await play(bob, 'north')).toMatch(/matches lies here.*Score: 0 · Moves: 1/s);
    await ada.press('Up');
    expect(await play(ada, 'light')).toMatch(/The End.*turns for home.*Score: 15/s);
    const transcript = await download(discord, ada, 'Transcript');
    expect(transcript).toMatch(/^The Lamp at Gull Point.*> sign\n# NOTICE\n\*\*Wet.*> light\nThe beam.*home.\n$/s);

    expect(await db().selectFrom('rankings').selectAll().execute()).toEqual([]);
    const stats = textOf(await mo.run('stories stats', { story: 'lamp' }));
    expect(stats).toMatch(/Begun: 2 · Finished: 1 · Unfinished: 1.*Keeper's Kitchen: 1/s);

    expect(await play(bob, 'nap')).toContain('Press any key');
    expect(textOf(await bob.press('Continue'))).toContain('A gull wakes you');
    expect(await play(bob, 'hints')).toContain('```\n> The matches\n  The lamp\n```');
    expect(textOf(await bob.press('▼'))).toContain('```\n  The matches\n> The lamp\n```');
    expect(textOf(await bob.press('Select'))).toContain('Climb, and light it');
    expect(await play(bob, 'up', 'enter')).toContain('Try the kitchen');
    expect(textOf(await bob.press('Exit'))).toMatch(/Kitchen\nBack to the night/);
    expect(await play(bob, 'quit', 'yes')).toMatch(/The End.*Score: 0/s);
  });

  it('keeps its place and its saves through Undo, Restart and a restart of the bot', async () => {
    const { ada, discord, restart } = await withLamp();
    await ada.start('lamp');
    const before = ada.card;
    await play(ada, 'pebble', 'save');
    expect(textOf(await ada.press('Save as Jetty'))).toContain('Saved.');
    await ada.press('Undo');
    expect(await play(ada, 'UNDO')).toContain('number 1');
    await restart();
    expect(await play(ada, 'pebble')).toContain('number 2');
    expect(commandsIn(await download(discord, ada, 'Transcript'))).toEqual(['pebble', 'pebble']);
    await ada.press(/^N$/, before);
    expect(await play(ada, 'look')).toContain('The ferry has gone');

    await ada.press('Restart');
    await ada.press('Yes, start over');
    expect(await play(ada, 'i')).toContain('Pebbles: 0');
    await play(ada, 'restore');
    expect(textOf(await ada.press('Jetty'))).toContain('Restored.');
    expect(await play(ada, 'i')).toContain('Pebbles: 1');
    expect(commandsIn(await download(discord, ada, 'Transcript'))).toEqual(['i', 'restore', 'Jetty', 'i']);
  });

  it('turns the page at `more`, however it is typed, and spends no move', async () => {
    const parlor = await withLamp();
    const inside = await inDm(parlor);
    await play(inside, 'log');
    expect(textOf(await inside.reply('More', { replyTo: undefined }))).toMatch(/Night 50.*Moves: 1.*Page 2 of 3/s);
    expect(textOf(await inside.reply('more', { replyTo: inside.card.id }))).toContain('Page 3 of 3');
    expect(await play(inside, 'more')).toContain('Page 3 of 3');
    await inside.press('Back');
    expect(await type(inside, 'more')).toContain('Page 3 of 3');
    expect(await play(inside, 'look', 'more')).toMatch(/gulls do not know.*Moves: 3/s);
  });

  slowIt('counts a double click once', async () => {
    const { ada, discord } = await withLamp();
    const card = await ada.start('lamp');
    discord.setLatency(100);
    await Promise.all([ada.press('Look', card), ada.press('Look', card)]);
    expect(commandsIn(await download(discord, ada, 'Transcript'))).toEqual(['look']);
  });

  slowIt('rolls the same dice for the same seed, and can be private', async () => {
    const { ada, bob, mo, discord, join } = await withLamp();
    const rolls: string[] = [];
    for (const [player, seed] of [
      [ada, 'gull'],
      [bob, 'gull'],
      [mo, 'tern'],
    ] as const) {
      expect(isPrivate(await player.start('lamp', { seed, private: true }))).toBe(true);
      rolls.push(/show \d+ and \d+/.exec(await type(player, 'roll'))![0]);
    }
    expect([rolls[1] === rolls[0], rolls[2] === rolls[0]]).toEqual([true, false]);
    expect(await download(discord, ada, 'Transcript')).toContain(rolls[0]);
    expect(join('Cy').visible()).toEqual([]);
  });

  slowIt('takes plain messages in a thread, but not a line that begins with //', async () => {
    const parlor = await withLamp();
    const inside = await inThread(parlor);
    const chat = [
      inside.say('// pebble'),
      inside.say(' //pebble'),
      parlor.move(parlor.bob, inside.seat.channel).say('pebble'),
    ];
    expect(await play(inside, 'pebble')).toMatch(/number 1.*Moves: 1/s);
    await parlor.settle();
    expect(chat.flatMap(inside.answersTo)).toEqual([]);
  });

  for (const enter of [inChannel, inThread, inDm])
    slowIt(`plays what is typed ahead in order, when requests take 100 to 300 ms: ${enter.name}`, async () => {
      const parlor = await withLamp();
      const { discord } = parlor;
      const player = await enter(parlor);
      const commands = Array.from({ length: 16 }, (_, at) => `shout ${at}`);
      const cardIn = () => player.visible().findLast((message) => labelsOf(message).length > 0);
      for (const [at, command] of commands.entries()) {
        // Events keep their order, as on the gateway's one socket. Requests do not.
        discord.setLatency(100);
        player.say(command, { replyTo: enter === inChannel ? cardIn().id : undefined });
        discord.setLatency([300, 100, 220][at % 3]);
        await new Promise((resolve) => setTimeout(resolve, 70));
      }
      await eventually(() => expect(textOf(cardIn())).toContain('Moves: 16'));
      expect(commandsIn(await download(discord, player, 'Transcript', cardIn()))).toEqual(commands);
    });
});

describe('/stories add', () => {
  const adder = (mo) => async (name: string, data: Buffer) =>
    textOf(await mo.run('stories add', { file: { name, data } }));

  slowIt('takes a parser game alone, or in a zip among other files', async () => {
    const { mo, ada } = await startManaged();
    const extras = { 'README.txt': 'Hello.', 'index.html': '<p>Play</p>', 'game.json': '{}', 'src/lamp.inf': '' };
    const files = {
      'alone.z3': LAMP_3,
      'zipped.zip': zipOf({ 'LAMP.Z5': LAMP }),
      'among.zip': zipOf({ ...extras, 'release/lamp.z5': LAMP }),
    };
    for (const [name, data] of Object.entries(files)) {
      const [, id] =
        /is added.*story:([\w-]+).*It starts, and takes a command/s.exec(await adder(mo)(name, data)) ?? [];
      expect(id, name).toBeDefined();
      await ada.start(id);
      expect(await play(ada, 'north')).toMatch(/Keeper's Kitchen.*Moves:? 1/s);
    }
  });

  slowIt("shows a Blorb's title, author and cover", async () => {
    const { mo, ada, discord } = await startManaged();
    const cover = pictureOf(40, 30);
    const blorb = blorbOf({ game: LAMP, cover, about: '<title>Gull Point</title><author>The Keeper</author>' });
    expect(await adder(mo)('gull.zblorb', blorb)).toMatch(/Gull Point.*is added/s);
    const shelf = JSON.stringify(await ada.run('adventure'));
    expect(shelf).toContain('A parser game by The Keeper.');
    const card = await ada.start('Gull Point');
    const shown = await loadImage(discord.file(/(\d+)\/[^/]+$/.exec(card.embeds[0].image.url)![1])!.data);
    expect([shown.width, shown.height]).toEqual([40, 30]);
  });

  it('refuses by name what it cannot play', async () => {
    const { mo } = await startManaged({ stories: {} });
    const refusals: [string, Buffer, string][] = [
      ['a.ulx', Buffer.from('Glul'), 'a Glulx game'],
      ['a.gblorb', blorbOf({ game: Buffer.from('Glul') }), 'a Glulx game'],
      ['a.zip', zipOf({ 'a.t3': 'T3-image' }), 'a TADS game'],
      ['a.gam', Buffer.from('TADS2 bin'), 'a TADS game'],
      ['a.z6', Buffer.from(LAMP).fill(6, 0, 1), 'a version 6 game'],
      ['a.z5', LAMP.subarray(0, 3000), 'cut short'],
      ['a.z5', Buffer.from(LAMP).fill(255, 2000, 2010), 'damaged'],
      ['a.inf', Buffer.from('[ Main; ];'), 'Compile it first'],
      ['a.zip', zipOf({ 'b.z5': LAMP, 'c.z3': LAMP_3 }), 'several games'],
    ];
    for (const [name, data, why] of refusals) expect(await adder(mo)(name, data)).toContain(why);
  });
});

describe('a party in a parser game', () => {
  async function party() {
    const parlor = await partyOf(2, 'lamp', { stories });
    const { card, discord, ada, running } = parlor;
    const say = async (player, ...commands: string[]) => {
      for (const command of commands) await player.reply(command, { replyTo: card().id });
      return textOf(card());
    };
    const stored = async () => {
      const tables = ['sessions', 'party_words'] as const;
      const rows = await Promise.all(tables.map((name) => running.bot.db.selectFrom(name).selectAll().execute()));
      // A machine's memory is saved in hexadecimal.
      return JSON.stringify(rows).replace(/\b[\da-f]{100,}\b/g, (hex) => Buffer.from(hex, 'hex').toString('latin1'));
    };
    const erase = async (player) =>
      player.press('Yes, delete', await player.press('Delete', await player.run('privacy')));
    return { ...parlor, say, stored, erase, transcript: () => download(discord, ada, 'Transcript', card()) };
  }

  it("plays each member's command at once, under their name, and forgets it if they ask", async () => {
    const { ada, bob, say, card, discord, stored, erase, transcript } = await party();
    expect(await say(bob, 'pebble')).toMatch(/Bob.*number 1/s);
    expect(labelsOf(card())).not.toContain('Close vote');
    expect(await say(bob, 'restart')).toMatch(/number 1.*Only the host/s);
    expect(await say(ada, 'shout ahoy')).toMatch(/Ada.*answer: ahoy/s);

    await say(bob, 'shout a long secret', 'save my secret', 'my hideout', 'shout *my* secret');
    const exported = await download(discord, bob, 'Export', await bob.run('privacy'));
    expect(exported).toContain('my hideout');
    expect(exported).toContain('shout *my* secret');
    await erase(bob);
    expect(await stored()).not.toMatch(/secret|hideout/);
    await eventually(() => expect(textOf(card())).not.toMatch(/secret|Bob/));
    expect(await transcript()).toContain('> shout ahoy\nThe cliffs answer: ahoy');
    await say(ada, 'pebble', 'restore');
    await ada.press('#1', card());
    expect(await say(ada, 'i')).toContain('Pebbles: 1');
  });

  it('lets a member win, and keeps only the commands that the game still holds', async () => {
    const { ada, bob, say, card, running } = await party();
    await say(bob, 'pebble', 'shout ahoy', 'save', 'hideout', 'i');
    await ada.press('Restart', card());
    await ada.press('Yes, start over', card());
    await say(bob, 'n', 'take', 'take', 'u');
    const words = await running.bot.db.selectFrom('party_words').select('text').orderBy('turn').execute();
    expect(words.map(({ text }) => text)).toEqual(['shout ahoy', 'save', 'hideout', 'n', 'take', 'u']);
    expect(await say(bob, 'light')).toMatch(/Bob.*turns for home.*The game has quit/s);
  });

  it('forgets a member who only pressed a button', async () => {
    const { bob, card, stored, erase } = await party();
    await bob.press('Look', card());
    await erase(bob);
    expect(await stored()).not.toContain(bob.id);
  });

  slowIt("leaves restoring and quitting to the host, and takes a member's commands off the last card", async () => {
    const { ada, bob, say, stored, erase, transcript } = await party();
    await say(bob, 'shout secret');
    await say(ada, 'save', 'a', 'pebble');
    expect(await say(bob, 'restore')).toContain('Only the host');
    expect(await say(bob, 'quit', 'yes')).toContain('Only the host');
    expect(await say(ada, 'y')).toContain('Your saves wait here');
    expect(await say(bob, 'cancel')).toContain('Only the host');
    expect(await say(ada, 'cancel')).toContain('The End');
    expect(await transcript()).toContain('answer: secret');
    await erase(bob);
    expect(await stored()).not.toContain('secret');
    expect(await transcript()).toMatch(/> …\n\n> save.*number 1/s);
  });

  slowIt("plays two members' commands in order, though the first takes longer to read", async () => {
    const parlor = await withLamp();
    const { discord, move, bob } = parlor;
    const host = await inThread(parlor, { party: true }, 'One game for everyone');
    const guest = move(bob, host.seat.channel);
    const card = () => host.visible().findLast((message) => labelsOf(message).length > 0);
    await guest.press('Join', card());
    await host.press('Start', card());
    await parlor.settle();
    // A plain message's card has to be fetched, and a reply's comes with it.
    discord.setLatency(300);
    host.say('shout one');
    guest.say('shout two', { replyTo: card().id });
    await eventually(() => expect(textOf(card())).toContain('Moves: 2'));
    expect(commandsIn(await download(discord, host, 'Transcript', card()))).toEqual(['shout one', 'shout two']);
  });

  slowIt('plays two replies at once in order, and tells the later of two presses', async () => {
    const { ada, bob, card, discord, transcript } = await party();
    discord.setLatency(100);
    const replyTo = card().id;
    await Promise.all([bob.reply('shout one', { replyTo }), ada.reply('shout two', { replyTo })]);
    await eventually(() => expect(textOf(card())).toContain('Moves: 2'));
    const shown = card();
    await Promise.all([ada.press('Look', shown), bob.press('Inventory', shown)]);
    await eventually(() => expect(bob.visible().filter(isPrivate).map(textOf).join()).toContain('moved on'));
    expect(commandsIn(await transcript())).toEqual(['shout one', 'shout two', 'look']);
  });
});
