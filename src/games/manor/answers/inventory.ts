import { packOf, present } from '../../../engine/combat/index.js';
import { KEEPSAKES } from '../content/keepsakes.js';
import { RELICS } from '../content/relics.js';
import { capitalise } from '../rules/narration.js';
import { notedWords } from '../rules/pack.js';
import { KEYS_NEEDED, type ManorState } from '../state.js';

/** The Pockets by name only: `examine` has each thing's figures. */
export function inventory(state: ManorState): string {
  const { hero, keepsakes, relics = [], coins, keys } = state;
  const line = (title: string, names: string[]): string | false =>
    names.length > 0 && `**${title}**: ${names.join(', ')}`;
  const weapons = hero.weapons.map(({ name }, at) => (at === 0 ? `${name} (in hand)` : name));
  const items = packOf(hero).map(({ label }) => label);
  const keepsakeNames = keepsakes.map((id) => capitalise(KEEPSAKES[id].name));
  const relicNames = relics.map((id) => `${RELICS[id].emoji} ${RELICS[id].name}`);
  return present([
    line('Weapons', weapons),
    line('Items', items),
    line('Keepsakes', keepsakeNames),
    line('Relics', relicNames),
    ...notedWords(state),
    `❤️ ${hero.hp}/${hero.maxHp} · 🪙 ${coins} · 🗝️ ${Math.min(keys, KEYS_NEEDED)}/${KEYS_NEEDED}`,
  ]).join('\n');
}
