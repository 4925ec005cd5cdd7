import { draftCard } from '../../src/discord/card/draw.js';
import { layOut } from '../../src/discord/card/layout.js';
import { features } from '../../src/features/index.js';
import { manor } from '../../src/features/manor/index.js';
import { showParty } from '../../src/features/party/card.js';
import { phone } from '../../src/features/phone/index.js';
import { showTeam } from '../../src/features/raid/card.js';

const SURFACE = { place: 'server', playerName: 'Ada', canAttach: true, replies: true, missing: [] };

/** A card with no database behind it. `party` stands for the members of a party or a raid. */
export function cardOf(given, party?, options = {}) {
  const session = { id: 'x'.repeat(16), turn: 1, title: 'The Manor', mode: 'solo', seed: 'abcd1234', ...given };
  const card = draftCard({ features } as any, session, SURFACE);
  if (party) (session.mode === 'team' ? showTeam : showParty)(card, party);
  return layOut(card, session.title, options);
}

/** A solo Manor's card, with its controls, and fitted to a phone. It has no picture, but is fitted as if it had. */
export function manorCard(scene) {
  const session = { id: 'x'.repeat(16), turn: 1, title: 'The Manor', storyId: 'manor', mode: 'solo', seed: '', scene };
  const bot = { features } as any;
  const card = draftCard(bot, session as any, SURFACE);
  if (scene.record?.portrait) card.picture = {} as any;
  for (const feature of [manor, phone]) void feature.editCard!(card, bot);
  return layOut(card, session.title);
}
