import { describe, expect, it } from 'vitest';
import { MANOR_FOES } from '../../src/engine/combat/content/masters.js';
import { enemyName } from '../../src/engine/combat/names.js';
import { describeEntry, entryOf } from '../../src/features/artwork/entry.js';
import { ENDING_ICONS, GUEST_ICONS, PORTRAITS, RELIC_ICONS } from '../../src/features/artwork/icons.js';
import { STUDIES } from '../../src/games/manor/content/rooms/studies.js';
import { ENDINGS, GUESTS, manor, manorRecord, RELICS } from '../../src/games/manor/index.js';
import { BOSS_IDS } from '../../src/games/raid/foes.js';
import { sayIn } from '../../src/locales/index.js';
import { drawPage } from '../../src/pictures/page.js';
import { turnsOf } from '../bench/policies/play.js';
import { rotePlayer } from '../bench/policies/simple.js';
import { startParlor } from '../support/parlor.js';
import { partyOf } from '../support/party.js';
import { eventually, pictureOn, textOf } from '../support/player.js';
import { makeMove, playToTheEnd, savedScene } from '../support/saved.js';

const runs = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].map((seed) => [...turnsOf(manor.start(seed), rotePlayer(seed))]);
const altText = (scene, isSealed: boolean) => describeEntry(scene, entryOf(scene, 'Ada', isSealed), sayIn());
/** Guards until the first fight is lost. */
const doomed = rotePlayer('', { fight: () => 'guard', guest: 2 });
const lastScenes = runs.map((turns) => turns.at(-1)!.scene);

it('every guest, relic and ending has an icon, and every master and boss a portrait', () => {
  const masters = STUDIES.flatMap(({ lair }) => lair!.packs.map(([first]) => first));
  expect(Object.keys(GUEST_ICONS).sort()).toEqual(Object.keys(GUESTS).sort());
  expect(Object.keys(RELIC_ICONS).sort()).toEqual(Object.keys(RELICS).sort());
  expect(Object.keys(ENDING_ICONS).sort()).toEqual(Object.keys(ENDINGS).sort());
  // A portrait's alt text is its foe's name.
  expect([...masters, ...BOSS_IDS].filter((id) => !PORTRAITS[id] || !MANOR_FOES[id])).toEqual([]);
});

it("a master's portrait is on the first scene in the study, and on no other", () => {
  const meetings = runs.map((turns) => turns.find(({ state }) => state.at === state.house.study));
  expect(meetings.filter(Boolean).length).toBeGreaterThan(2);
  expect(runs.map((turns) => turns.filter(({ scene }) => manorRecord(scene).portrait))).toEqual(
    meetings.map((turn) => (turn ? [turn] : [])),
  );
});

describe('a page of the guest book', () => {
  it('quotes a line that the player was shown, and keeps no name', () => {
    for (const turns of runs) {
      const record = manorRecord(turns.at(-1)!.scene);
      expect(turns.map(({ scene }) => scene.text.replaceAll('*', '')).join()).toContain(record.page!.quote!.text);
      expect(JSON.stringify(record)).not.toMatch(/\bPat\b/);
    }
  });

  it('tells the relics and the ending or the killer, unless it is sealed', () => {
    for (const scene of lastScenes) {
      const { page, fate } = manorRecord(scene);
      const told = [fate?.cause ?? scene.ending!.name, ...page!.relics.map((id) => RELICS[id].name)];
      const open = altText(scene, false);
      expect(told.filter((words) => !open.includes(words))).toEqual([]);

      const bare = { ...scene, record: { trail: manorRecord(scene).trail, page: { guest: page!.guest, relics: [] } } };
      const alike = Object.entries(ENDINGS).find(([, { outcome }]) => outcome === scene.ending!.outcome)!;
      const other = { ...bare, ending: { id: alike[0], ...alike[1] } };
      expect(entryOf(scene, 'Ada', true)).toEqual(entryOf(other, 'Ada', true));
      expect(altText(scene, true)).toBe(altText(other, true));
    }
  });

  it('shows the face of whichever master killed the player', () => {
    for (const [master] of STUDIES.flatMap(({ lair }) => lair!.packs)) {
      const fate = { cause: enemyName(MANOR_FOES[master], sayIn(), '.object') };
      const scene = { text: '', moves: [], ending: { id: 'death', name: '' }, record: { fate } };
      expect(entryOf(scene, 'Ada', false).icon).toBe(PORTRAITS[master].face);
    }
  });

  it('is drawn for a game that ended before there were pages', () => {
    const { chart } = manorRecord(lastScenes[0]);
    const old = { text: '', moves: [], score: 1200, ending: { id: 'death', name: '' }, record: { chart } };
    const entry = entryOf(old, 'Ada', false);
    expect(entry).toMatchObject({ title: 'A Permanent Guest', score: '1200', guest: { text: 'A guest' } });
    expect(entry.remark).toContain(`${new Set(chart!.route).size} of the rooms`);
    expect(Buffer.from(drawPage(entry).jpeg).toString('hex', 0, 2)).toBe('ffd8');
  });

  it('is signed in the letters that Parlor ships, and never with a missing glyph', () => {
    const entry = entryOf(lastScenes[0], '', false);
    const isSigned = (name: string) => drawPage({ ...entry, name }).hasName;
    // The second has a code point that Unicode has not assigned.
    expect(['Łucja Наташа Zoë', 'Ada \u{50000}', '\u200b'].map(isSigned)).toEqual([true, false, false]);
  });

  it('follows the last card, which does not wait for it, whether the move was pressed or typed', async () => {
    const { ada, join, running, databaseUrl } = await startParlor();
    const typist = join('Cy \u{50000}');
    const { workers } = running.bot;
    const run = workers.run.bind(workers);
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    workers.run = (...job) => held.then(() => run(...job));

    for (const player of [ada, typist]) await player.start('manor', { seed: 'short' });
    await playToTheEnd(databaseUrl, ada, doomed);
    for (let scene; !(scene = await savedScene(databaseUrl, typist.card)).ending;) {
      const input = doomed(scene);
      if (input.kind === 'answer') await typist.answer(String(input.value));
      else if (input.id === 'guard') await typist.reply('guard');
      else await makeMove(typist, typist.card, scene, input.id);
    }
    expect([ada.card.attachments, typist.card.attachments]).toEqual([[], []]);
    expect(typist.card.message_reference).toBeDefined();

    release();
    expect((await pictureOn(ada)).description).toContain('signed Ada');
    await pictureOn(typist);
    expect([ada, typist].map((player) => player.current(player.card.id).content)).toEqual([
      '',
      expect.stringContaining('Cy \u{50000}'),
    ]);
  });

  it('names no member of a party, who could not be erased from a picture', async () => {
    const { ada, card, skipName, databaseUrl } = await partyOf(1, 'manor');
    await skipName();
    Object.defineProperty(ada, 'card', { get: card, set() {} });
    await playToTheEnd(databaseUrl, ada, doomed);
    await eventually(() => expect(textOf(card())).toContain('🏁'));
    const { description } = await pictureOn(ada);
    expect([description.includes('signed The whole party'), description.includes('Ada')]).toEqual([true, false]);
  });
});

it("the study's card carries its master's portrait, and the next does not", async () => {
  const { ada, databaseUrl } = await startParlor();
  const seed = 'abcdefgh'[runs.findIndex((turns) => turns.some(({ scene }) => manorRecord(scene).portrait))];
  await ada.start('manor', { seed });
  const choose = rotePlayer(seed);
  const shown: any[] = [];
  await playToTheEnd(databaseUrl, ada, (scene) => (shown.push(...ada.card.attachments), choose(scene)));
  expect(shown.map(({ description }) => description)).toEqual([expect.stringMatching(/^A portrait.*: [A-Z]/)]);
});
