import { describeItem, describeWeapon, healingOf, type Item, packOf, present } from '../../../engine/combat/index.js';
import { inHand } from '../../../engine/combat/hero.js';
import { itemWords } from '../../../engine/combat/moves.js';
import { weaponNames } from '../../../engine/combat/names.js';
import type { Move, Scene } from '../../../engine/game.js';
import type { Say } from '../../../locales/index.js';
import { GUESTS } from '../content/guests.js';
import { KEEPSAKES } from '../content/keepsakes.js';
import { RELICS } from '../content/relics.js';
import type { ManorRecord } from '../record.js';
import { capitalise, hintAtMaster, newsText } from '../rules/narration.js';
import { hardshipsOf } from '../rules/nights.js';
import { describeOmen } from '../rules/opening.js';
import { healingItems, magesAdvice, notedWords } from '../rules/pack.js';
import { describePair, pairsHeld } from '../rules/pairs.js';
import type { ManorState } from '../state.js';

export function viewPack(state: ManorState, say: Say): Scene {
  const { hero, relics = [] } = state;
  const [held, spares] = [inHand(hero), hero.weapons.slice(1)];
  const line = (name: string, about: string): string => `**${capitalise(name)}**: ${about}`;
  const guest = state.guest && GUESTS[state.guest];
  const knacks = present([
    hero.aim && `${hero.aim > 0 ? '+' : '−'}${Math.abs(hero.aim)}% to hit`,
    hero.might && `+${hero.might} damage`,
    hero.armour && `+${hero.armour} armour`,
  ]);
  const sections = {
    // The menu has the spare weapons' figures.
    Weapons: present([
      line(`${held.name} (in hand)`, describeWeapon(held)),
      spares.length > 0 && `Spare: ${spares.map(({ name }) => name).join(', ')}`,
    ]),
    Items: packOf(hero).map(({ item, label }) => line(label, describeItem(item, state))),
    Keepsakes: state.keepsakes.map((id) => line(KEEPSAKES[id].name, KEEPSAKES[id].blurb)),
    [relics.length > 0 ? 'Relics and knacks' : 'Knacks']: present([
      guest && `${guest.emoji} ${line(guest.name, guest.ability)}`,
      ...relics.map((id) => `${RELICS[id].emoji} ${line(RELICS[id].name, RELICS[id].blurb)}`),
      ...pairsHeld(state).map(describePair),
      knacks.join(', '),
    ]),
    Notes: notesOf(state),
  };
  const panels = Object.entries(sections)
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => ({ title, text: lines.join('\n') }));
  return {
    heading: 'Your Pockets',
    text: newsText(state, notedWords(state).join('\n')) || 'You take stock. It costs no time.',
    panels,
    record: { isReference: true } satisfies ManorRecord,
    moves: [
      {
        id: 'leave',
        label: 'Back to the room',
        words: {
          phrases: ['back', 'close', 'done', 'continue', 'finished', 'put away', 'stop looking', 'seen enough'],
          objects: ['room pockets game menu'],
        },
        isHarmless: true,
        row: 0,
      },
      ...healingItems(state).map((item) => healingMove(state, item, 0, say)),
      ...spares.map((weapon) => ({
        id: `wield:${weapon.id}`,
        label: `Wield ${weapon.name}`,
        detail: describeWeapon(weapon),
        words: { names: weaponNames(weapon.name, say), verbs: ['wield', 'take'] },
        isHarmless: true,
        menu: 'Change weapon…',
      })),
    ],
  };
}

function notesOf(state: ManorState): string[] {
  const { night } = state;
  return present([
    magesAdvice(state) || hintAtMaster(state),
    describeOmen(state),
    night > 1 && `🌙 **Night ${night}**: ${hardshipsOf(state).join(' ')}`,
  ]);
}

export function healingMove(state: ManorState, item: Item, row: number, say: Say): Move {
  const { id, name, heal = 0 } = item;
  return {
    id: `heal:${id}`,
    label: `${name} (heal ${healingOf(state, heal)})`,
    words: itemWords(item, say),
    tone: 'helpful',
    row,
  };
}
