import { draftCard } from '../../src/discord/card/draw.js';
import { layOut } from '../../src/discord/card/layout.js';
import { features } from '../../src/features/index.js';
import { showParty } from '../../src/features/party/card.js';
import { showTeam } from '../../src/features/raid/card.js';

const SURFACE = { place: 'server', playerName: 'Ada', canAttach: true, replies: true, missing: [] };

/** A card with no database behind it. `party` stands for the members of a party or a raid. */
export function cardOf(given, party?, options = {}) {
  const session = { id: 'x'.repeat(16), turn: 1, title: 'The Manor', mode: 'solo', seed: 'abcd1234', ...given };
  const card = draftCard({ features } as any, session, SURFACE);
  if (party) (session.mode === 'team' ? showTeam : showParty)(card, party);
  return layOut(card, session.title, options);
}
