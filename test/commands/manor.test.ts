import { PermissionFlagsBits } from 'discord.js';
import fc from 'fast-check';
import { inflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { rotePlayer } from '../bench/policies/simple.js';
import { houseFor, manor } from '../../src/games/manor/index.js';
import { cardOf } from '../support/cards.js';
import { messageForm } from '../../src/playground/loopback/limits/message.js';
import { shield } from '../../src/text/shield.js';
import { openForTest } from '../support/database.js';
import { startParlor } from '../support/parlor.js';
import { buttonOf, componentsOf, eventually, isPrivate, labelsOf, pictureOn, textOf } from '../support/player.js';
import { playToTheEnd } from '../support/saved.js';
import { slowIt, sweep } from '../support/sweep.js';

const GREY = 2;
const isPng = (file) => Buffer.from(file.data).toString('latin1', 1, 4) === 'PNG';

describe('/adventure story:manor', () => {
  it('begins with the goal, a clock and two doors, and draws the map on request', async () => {
    const { ada, discord } = await startParlor();
    await ada.start('manor', { seed: 'first' });
    expect(textOf(await ada.reply('Zoë'))).toContain('Omen');
    const card = await ada.reply('doctor');
    expect(textOf(card)).toMatch(/Zoë[^]*keys[^]*10:00/);
    expect(labelsOf(card).join()).toMatch(/left door.*right door/i);
    expect(buttonOf(card, 'Map').style).toBe(GREY);

    await ada.reply('left');
    const map = await ada.press('Map');
    expect(isPrivate(map)).toBe(true);
    expect(map.attachments[0].description).toContain(`You are in: ${ada.card.embeds[0].title}`);
    expect(isPng(discord.file(map.attachments[0].id))).toBe(true);
  });

  it('ends with the score itemised, the seed, a page of the guest book and the whole house on Map, across a restart', async () => {
    const { ada, discord, databaseUrl, restart } = await startParlor();
    await ada.start('manor', { seed: 'second' });
    await ada.press('Use Ada');
    await restart();
    const { record, score } = await playToTheEnd(databaseUrl, ada, rotePlayer());
    const { chart } = record as any;

    expect(textOf(ada.card)).toMatch(new RegExp(`🏁[^]*${score}[^]*Seed second`));
    const page = await pictureOn(ada);
    expect(page.description).toMatch(new RegExp(`signed Ada.*Score ${score}`));
    expect(ada.current(ada.card.id).embeds[0].image.url).toBe(page.url);
    const [picture] = (await ada.press('Map')).attachments;
    expect(isPng(discord.file(picture.id))).toBe(true);
    expect(chart!.rooms.length).toBeGreaterThanOrEqual(9);
    for (const { name } of chart!.rooms) expect(picture.description).toContain(name);
  });

  it('stores a house once for all who play it, and clears it when the last has left it', async () => {
    const { ada, bob, databaseUrl, restart } = await startParlor();
    const db = await openForTest(databaseUrl);
    const storedAfterASweep = async () => {
      await restart();
      await restart();
      return (await db.selectFrom('editions').select('content').execute())
        .map(({ content }) => String(inflateRawSync(content)))
        .sort();
    };
    const houses = (...seeds) => seeds.map((seed) => JSON.stringify(houseFor(seed))).sort();
    const moveTo = async (player, seed) => {
      await player.run('adventure', { story: 'manor', seed });
      await eventually(() => expect(labelsOf(player.visible().at(-1))).toContain('Restart with that seed'));
      await player.press('Yes, start over', await player.press('Restart with that seed', player.visible().at(-1)));
    };

    for (const player of [ada, bob]) await player.start('manor', { seed: 'old' });
    expect(await storedAfterASweep()).toEqual(houses('old'));
    await moveTo(ada, 'new');
    expect(await storedAfterASweep()).toEqual(houses('old', 'new'));
    await moveTo(bob, 'new');
    expect(await storedAfterASweep()).toEqual(houses('new'));
    expect(textOf(await bob.press('Use Bob'))).toContain('The Porch');
  });

  slowIt('plays to the end and shows the map, without Attach Files', async () => {
    const { discord, guild, join, databaseUrl } = await startParlor();
    const { ViewChannel, SendMessages, EmbedLinks, ReadMessageHistory } = PermissionFlagsBits;
    const botPermissions = ViewChannel | SendMessages | EmbedLinks | ReadMessageHistory;
    const cy = join('Cy', discord.addChannel(guild, 'plain', { botPermissions }));
    await cy.start('manor', { seed: 'third' });
    await playToTheEnd(databaseUrl, cy, rotePlayer());
    expect((await pictureOn(cy)).description).toContain('signed Cy');
    expect((await cy.press('Map')).attachments[0].description).toContain('Rooms in the order entered');
  });

  it("keeps every card within Discord's limits, on one page and with nothing cut", () => {
    const picks = fc.array(fc.nat(), { minLength: 120, maxLength: 120 });
    fc.assert(
      fc.property(fc.string(), picks, fc.boolean(), (seed, numbers, isCareful) => {
        const careful = rotePlayer();
        let state = manor.step(manor.start(seed), { kind: 'answer', value: shield('*'.repeat(32)) });
        for (const number of numbers) {
          const scene = manor.view(state);
          const card = cardOf({ turn: 9999, seed, scene });
          expect(messageForm.safeParse(card).error).toBeUndefined();
          expect(componentsOf(card).filter(({ custom_id }) => custom_id.startsWith('page:'))).toEqual([]);
          expect(card.embeds![0].fields!.filter(({ value }) => value.endsWith('…'))).toEqual([]);
          if (scene.ending) break;
          const moves = scene.moves.filter(({ disabled }) => !disabled);
          state = manor.step(state, isCareful ? careful(scene) : { kind: 'move', id: moves[number % moves.length].id });
        }
      }),
      { seed: 3, numRuns: sweep(4, 60) },
    );
  });
});
