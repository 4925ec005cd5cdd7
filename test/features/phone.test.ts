import { describe, expect, it } from 'vitest';
import { heightOf } from '../../src/features/phone/index.js';
import { KEEPSAKES } from '../../src/games/manor/content/keepsakes.js';
import { manor } from '../../src/games/manor/index.js';
import { raid } from '../../src/games/raid/kind.js';
import { countButtonLines, countLines, SCREEN } from '../../src/text/phone.js';
import { raidCard } from '../bench/manor/cards.js';
import { turnsOf } from '../bench/policies/play.js';
import { rotePlayer } from '../bench/policies/simple.js';
import { helpers, raidOf } from '../bench/raid/teams.js';
import { manorCard } from '../support/cards.js';
import { startParlor } from '../support/parlor.js';
import { componentsOf, isPrivate, labelsOf, profileOf, textOf } from '../support/player.js';
import { makeMove, savedScene } from '../support/saved.js';

/** The height of a portrait, and of the two lines above a card that say who sent it. */
const [PORTRAIT, HEADER] = [67, 52];

const turns = Array.from({ length: 12 }, (_, n) => [...turnsOf(manor.start(`phone ${n}`), rotePlayer(`${n}`))]).flat();
const scenes = turns.map(({ scene }) => scene);
const measure = (card, scene) => heightOf(card, { picture: scene.record?.portrait ? PORTRAIT : 0 });
const share = (heights: number[], most: number) => heights.filter((height) => height <= most).length / heights.length;

it('wraps text between words, a text without spaces anywhere, and buttons whole', () => {
  expect(['', 'a\n\nb', 'word '.repeat(20).trim(), 'あ'.repeat(50)].map((text) => countLines(text))).toEqual([
    0, 3, 3, 3,
  ]);
  expect(countButtonLines(['Map', 'Type…', 'Restart'])).toBe(1);
  expect(countButtonLines(['Guard (block 13, then a sure hit)', 'Flee 65%'])).toBe(2);
});

describe("the Manor's cards", () => {
  const cards = scenes.map((scene) => ({ scene, card: manorCard(scene) }));

  it('fit a phone, nearly all of them', () => {
    const heights = cards.map(({ card, scene }) => measure(card, scene));
    expect(share(heights, SCREEN)).toBeGreaterThan(0.88);
    expect(share(heights, SCREEN + HEADER)).toBeGreaterThan(0.95);
  });

  it('keep the status, the score, every panel and the figures on every button, however crowded', () => {
    for (const { scene, card } of cards) {
      const kept = [scene.status ?? '', `${scene.score || ''}`, ...(scene.panels ?? []).map(({ title }) => title)];
      for (const part of kept) expect(textOf(card)).toContain(part);
      const buttons = scene.moves.filter(({ menu, disabled }) => !menu && !disabled);
      for (const figure of buttons.flatMap(({ label }) => label.match(/\d+/g) ?? []))
        expect(labelsOf(card).join()).toContain(figure);
    }
  });

  it('give several tricks one greyed button with its figure, and once they work the top of the menu', () => {
    const { state } = turns.find(({ state: { at, house, mode } }) => at === house.study && mode.is === 'fight')!;
    const { fight } = state.mode as any;
    const sceneAt = (hp: number) => {
      const mode = { is: 'fight', fight: { ...fight, foes: fight.foes.with(0, { ...fight.foes[0], hp }) } };
      return manor.view({ ...state, mode, keepsakes: Object.keys(KEEPSAKES) } as any);
    };
    const worksAt = Math.floor(fight.foes[0].enemy.maxHp / 3);
    const greyed = componentsOf(manorCard(sceneAt(worksAt + 1))).filter(({ disabled }) => disabled);
    expect(greyed.map(({ label }) => label)).toEqual([expect.stringMatching(`[Tt]rick.* at ${worksAt} ❤️`)]);
    const card = manorCard(sceneAt(worksAt));
    const menu = componentsOf(card).find(({ options }) => options);
    expect([menu.placeholder, menu.options[1].label]).toEqual([
      expect.stringContaining('trick'),
      expect.stringContaining('%'),
    ]);
    expect(textOf(card)).toContain('you win');
  });

  it('say where a far door is, and what those in the menu hold', () => {
    const far = scenes.flatMap((scene) =>
      scene.moves.filter(({ label }) => label.startsWith('Far:')).map((move) => ({ scene, move })),
    );
    expect(new Set(far.map(({ move }) => Boolean(move.menu))).size).toBe(2);
    for (const { scene, move } of far) {
      if (!move.menu) expect(scene.text).toContain('Far: a door in an earlier room');
      else expect(move.detail).toMatch(/^A door in the \w/);
      if (move.menu && move.label.includes('🗝️')) expect(move.menu).toContain('🗝️');
    }
  });
});

it('puts what full Pockets have no room for behind a button', async () => {
  const { ada, databaseUrl } = await startParlor();
  const choose = rotePlayer('', { guest: 3 });
  let card = await ada.start('manor', { seed: 'pockets' });
  for (let more; !more;) {
    const scene = await savedScene(databaseUrl, card);
    const input = choose(scene);
    card = await (input.kind === 'answer' ? ada.answer(String(input.value)) : makeMove(ada, card, scene, input.id));
    if (!labelsOf(card).includes('Pockets')) continue;
    card = await ada.press('Pockets', card);
    more = labelsOf(card).find((label) => label.endsWith('Notes…'));
    if (!more) card = await ada.press('Back to the room', card);
  }
  expect(heightOf(card)).toBeLessThanOrEqual(SCREEN);
  expect(textOf(card)).not.toContain('Omen');
  const rest = await ada.press('Notes…', card);
  expect([isPrivate(rest), textOf(rest)]).toEqual([true, expect.stringContaining('Omen')]);
});

it("a raid's card for six long names nearly always fits a phone, if not with its header", () => {
  const heights = ['1', '2', '3', '4', '5', '6'].flatMap((seed) =>
    [...raidOf(seed, 6, helpers)].map((state) => {
      const scene = raid.view(state);
      return measure(raidCard(scene, state.phase === 'fight' ? helpers(state) : undefined), scene);
    }),
  );
  expect(share(heights, SCREEN + HEADER)).toBeGreaterThan(0.9);
});

it('each page of /profile fits a phone, and keeps to the story that was named', async () => {
  const { ada } = await startParlor();
  const { embeds, components } = await profileOf(ada);
  expect(embeds.length).toBeGreaterThan(2);
  for (const embed of embeds)
    expect(heightOf({ embeds: [embed], components }, { isPrivate: true })).toBeLessThanOrEqual(SCREEN);
  const second = await ada.press('More', await ada.run('profile', { story: 'manor' }));
  expect(second.embeds[0].fields.map(({ name }) => name)).toEqual(['The Manor: unlocks']);
});
