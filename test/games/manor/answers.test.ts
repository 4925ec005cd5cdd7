import { describe, expect, it } from 'vitest';
import { MANOR_FOES, ITEMS, WEAPONS } from '../../../src/engine/combat/index.js';
import { IDLE_VERBS } from '../../../src/games/manor/content/answers/idle.js';
import * as LINES from '../../../src/games/manor/content/answers/things.js';
import { GUESTS } from '../../../src/games/manor/content/guests.js';
import { KEEPSAKES } from '../../../src/games/manor/content/keepsakes.js';
import { RELICS } from '../../../src/games/manor/content/relics.js';
import { ROOMS } from '../../../src/games/manor/content/rooms/index.js';
import { SCENERY } from '../../../src/games/manor/content/scenery/index.js';
import { houseFor, journalOf, manor, startIn } from '../../../src/games/manor/index.js';
import { manorKind } from '../../../src/games/manor/kind.js';
import { optionsOf } from '../../../src/games/manor/rules/step.js';
import { foundIn } from '../../../src/games/manor/view/journal.js';
import { chartOf } from '../../../src/games/manor/view/map.js';
import { sayIn } from '../../../src/locales/index.js';
import { wordsOf } from '../../../src/text/fold.js';
import { inTheDark, named, play } from './play.js';
import { sweep } from '../../support/sweep.js';

const ask = (state, topic, text = topic, say = sayIn()): any => manor.answer!(state, { topic, text }, say);
const examine = (state, text, say = sayIn()) => ask(state, 'examine', text, say)?.text;

/** In the first room past the dark one, made into this kind and emptied. */
function inRoom(kind: string, more = {}, seed = 'answers') {
  const start = inTheDark(seed);
  const { x, y, doors } = start.house.rooms[1];
  const rooms = start.house.rooms.with(1, { x, y, doors, kind, deeds: [], telling: 0, ...more });
  const house = { ...start.house, rooms, enemies: MANOR_FOES, weapons: WEAPONS, items: ITEMS };
  return { ...start, house, at: 1, route: [0, 1], memories: start.memories.with(1, { seen: true }), news: [] };
}

const SECRETS = Object.entries(SCENERY).flatMap(([kind, { secret }]) => (secret ? { kind, ...secret } : []));

describe('examining', () => {
  it('gives every foe its own line and its health, before a fight and in one', () => {
    for (const { id, name } of Object.values(MANOR_FOES)) {
      const facing = inRoom('drawing', { foes: [id] });
      for (const state of [facing, play(facing, 'fight')])
        for (const text of [name, 'it', '']) expect(examine(state, text)).toContain(LINES.FOE_LINES[id][0]);
      expect(examine(facing, name)).toMatch(/\d+\/\d+/);
    }
  });

  it('gives every thing that is held its own line', () => {
    const room = inRoom('drawing');
    const holding = (more) => ({ ...room, hero: { ...room.hero, ...more } });
    const cases = [
      ...Object.values(WEAPONS).map((one) => [holding({ weapons: [one] }), one.name, LINES.WEAPON_LINES[one.id]]),
      ...Object.values(ITEMS).map((one) => [holding({ items: [one] }), one.name, LINES.ITEM_LINES[one.id]]),
      ...Object.entries(RELICS).map(([id, { name }]) => [{ ...room, relics: [id] }, name, LINES.RELIC_LINES[id]]),
      ...Object.entries(KEEPSAKES).map(([id, { name }]) => [
        { ...room, keepsakes: [id] },
        name,
        LINES.KEEPSAKE_LINES[id],
      ]),
      ...Object.entries(GUESTS).map(([id, { name }]) => [named('answers'), name, LINES.GUEST_LINES[id]]),
    ];
    for (const [state, name, [line]] of cases) expect.soft(examine(state, name), name).toContain(line);
    expect(new Set(cases.map(([, , [line]]) => line)).size).toBe(cases.length);
  });

  it('knows what is on offer, in the language of the game too, and nothing that is elsewhere', () => {
    const offered = inRoom('drawing', { offer: [{ weapon: 'crossbow' }] });
    const german = sayIn('de');
    expect(examine(offered, 'the crossbow')).toContain('85%');
    expect(examine(offered, german('weapon-crossbow'), german)).toContain(LINES.WEAPON_LINES.crossbow[0]);
    for (const text of ['the crossbow', 'troll', 'a unicorn']) expect(examine(inRoom('drawing'), text)).toBeUndefined();
  });

  it('brushes off what only the prose names', () => {
    expect(examine({ ...inRoom('drawing'), news: ['A unicorn goes by.'] }, 'the unicorn')).toBeDefined();
  });

  it('tells of a door what the card tells', () => {
    const state = inTheDark('answers');
    const hint = /Left door: (.+)\./.exec(manor.view(state).text)![1];
    expect(examine(state, 'left door')).toContain(hint);
  });

  it.each(sweep(ROOMS.slice(0, 3), ROOMS))(
    'finds three things that the prose of $id names, each by all of its names',
    (room) => {
      const { fixtures } = SCENERY[room.id];
      const prose = wordsOf([...room.first, room.again, ...(room.lair?.beaten ?? [])].join(' ')).join(' ');
      const inProse = fixtures.filter(({ names }) => names.some((name) => prose.includes(wordsOf(name).join(' '))));
      expect(inProse.length).toBeGreaterThanOrEqual(3);
      const state = inRoom(room.id);
      for (const { names, text } of fixtures)
        for (const name of names) expect.soft(examine(state, name), name).toBe(text.replaceAll('{name}', 'Ada'));
    },
  );
});

describe('secrets', () => {
  it('are in twelve rooms or more, and all fit in the journal', () => {
    expect(SECRETS.length).toBeGreaterThanOrEqual(12);
    const found = [
      ...SECRETS.map(({ kind }) => `secret:${kind}`),
      ...Object.keys(MANOR_FOES).map((id) => `foe:${id}`),
      ...Object.keys(RELICS).map((id) => `relic:${id}`),
    ];
    const [{ text }] = journalOf(found);
    expect(text).toContain(`Secrets: **${SECRETS.length}** of ${SECRETS.length}`);
    expect(text.length).toBeLessThanOrEqual(1024);
  });

  it.each(sweep(SECRETS.slice(0, 3), SECRETS))(
    'in $kind are found once, by each phrase, and change nothing else',
    ({ kind, name, phrases }) => {
      for (const [at, phrase] of phrases.entries()) {
        const state = inRoom(kind, {}, `${kind} ${at}`);
        const { input } = ask(state, 'other', phrase);
        expect(input, phrase).toEqual({ kind: 'move', id: 'secret' });
        expect(optionsOf(state)).not.toContain('secret');
        const after = manor.step(state, input);
        expect({ ...after, news: [] }).toEqual({ ...state, secrets: [kind] });
        expect(manor.view(after).text).toContain(`Secret found: **${name}**`);
        expect(ask(after, 'other', phrase).text).toContain('already');
        expect(() => manor.step(after, input)).toThrow('secret');
        expect(journalOf(foundIn(after, 'death'))[0].text).toContain(name);
      }
    },
  );

  it('are not found by a refusal, or while foes stand', () => {
    const [{ kind, phrases }] = SECRETS;
    expect(ask(inRoom(kind), 'other', `don't ${phrases[0]}`).input).toBeUndefined();
    expect(ask(inRoom(kind, { foes: ['rat'] }), 'other', phrases[0]).input).toBeUndefined();
  });
});

describe('a word lock', () => {
  function atLock(answer = 'mirror') {
    const lock = { kind: 'word', puzzle: 'What am I?', hint: 'Glass.', answer };
    return { ...inRoom('drawing', { lock }), at: 0, route: [0], mode: { is: 'lock', room: 1 } as const };
  }

  it.each([
    ['inventory', 'pockets'],
    ['map', 'map'],
    ['hint', 'hint'],
    ['look', 'look'],
    ['other', "I don't know"],
    ['other', 'what does that mean?'],
    ['other', 'this door really has it in for me tonight'],
  ])('answers %s %j for nothing, and keeps its hint', (topic, text) => {
    expect(ask(atLock(), topic, text).text).not.toMatch(/Glass|mirror/);
  });

  it.each(["I think it's a mirror", 'is it a mirror?', 'Mirror!'])('opens to %j, as a reply or in the box', (text) => {
    for (const input of [ask(atLock(), 'other', text).input, { kind: 'answer', value: text }])
      expect(manor.step(atLock(), input)).toMatchObject({ at: 1, tally: { locks: 40 } });
  });

  it('opens to a word that is spelt out and begins with A', () => {
    expect(manor.step(atLock('apple'), { kind: 'answer', value: 'A P P L E' }).at).toBe(1);
  });

  it('opens to its word when that is a command too', () => {
    expect(ask(atLock('map'), 'map')).toEqual({ input: { kind: 'answer', value: 'map' } });
  });

  it.each(['candle', "I think it's a candle"])('leaves the guess %j to cost what it costs', (text) => {
    expect(ask(atLock(), 'other', text)).toBeUndefined();
  });
});

describe('other words', () => {
  it('get a line for each idle verb', () => {
    const state = inRoom('drawing');
    for (const { verbs, lines } of IDLE_VERBS)
      for (const verb of verbs) expect.soft(lines, verb).toContain(ask(state, 'other', verb).text);
    expect(ask(state, 'other', 'eat the curtains').isMiss).toBeUndefined();
  });

  it('are a miss if they mean nothing here', () => {
    for (const text of ['frobnicate', 'take the unicorn'])
      expect(ask(inRoom('drawing'), 'other', text).isMiss).toBe(true);
    expect(ask(inRoom('drawing', { foes: ['rat'] }), 'other', 'attack').isMiss).toBe(true);
  });

  it('are left to be a name on the doorstep', () => {
    expect(ask(startIn(houseFor('answers'), 'answers'), 'other', 'Sing')).toBeUndefined();
  });
});

it('answers from a save', async () => {
  const game = await manorKind.load(JSON.stringify(houseFor('answers')));
  expect(game.answer!(game.start('answers'), { topic: 'examine', text: 'storm' })).toHaveProperty('text');
});

it.each(sweep(['a'], ['a', 'b', 'c']))('answers briefly all through a game, and changes nothing (seed %s)', (seed) => {
  let state = named(seed);
  for (let turn = 0; turn < 50 && state.mode.is !== 'over'; turn++) {
    const before = JSON.stringify(state);
    for (const topic of ['look', 'inventory', 'score', 'hint', 'map'])
      expect(ask(state, topic, '?').text).toMatch(/^(?![^]*(?:undefined|false|\{name\}))[^]{10,700}$/);
    expect(examine(state, 'doors')).toBeTruthy();
    if (state.mode.is !== 'guest') {
      const plan = ask(state, 'map').text.split('```')[1];
      expect(Math.max(...plan.split('\n').map((row) => row.length))).toBeLessThanOrEqual(32);
      expect(plan.match(/@/g)).toHaveLength(1);
      expect(plan.match(/\?/g) ?? []).toHaveLength(chartOf(state).rooms.filter(({ name }) => !name).length);
    }
    expect(JSON.stringify(state)).toBe(before);
    const moves = manor.view(state).moves.filter((move) => !move.disabled && !move.givesUp && !move.menu);
    state = play(state, moves[turn % Math.min(2, moves.length)].id);
  }
});
