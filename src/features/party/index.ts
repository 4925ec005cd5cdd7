import { onCard } from '../../discord/card/presses.js';
import { addToThread } from '../../discord/card/threads.js';
import type { Feature } from '../../discord/contracts.js';
import { showParty } from './card.js';
import { eraseMember } from './erase.js';
import { partyMode } from './mode.js';
import { findParty } from './queries.js';

export { drawLobby } from './card.js';
export { isMember, JOINING, leave, seatMember, unseat, withParty, type Outcome } from './members.js';
export { findParty, listParties, saveVote, startParty, type Member, type Party } from './queries.js';

export const party: Feature = {
  modes: { party: partyMode },
  // The raid's lobby and card use the first three too.
  routes: Object.fromEntries(
    ['join', 'leave', 'begin', 'takeover', 'close', 'second'].map((name) => [name, onCard(name)]),
  ),
  async editCard(card, { db }) {
    if (card.session.mode === 'party') showParty(card, await findParty(db, card.session));
  },
  async afterPress(interaction, bot, { action }, result) {
    if (action === 'join' && result.is === 'changed') await addToThread(interaction, bot, interaction.channel);
  },
  offer: { company: 'together', blurb: 'ways-party' },
  privacy: {
    tables: { party_members: 'parties', party_words: 'typedInParties' },
    note: 'privacy-exceptions',
    // A vote for a typed answer holds its proposer's words.
    redact: (row) => (String(row.vote).includes('"kind":"answer"') ? { ...row, vote: '{"kind":"answer"}' } : row),
    erase: eraseMember,
  },
};
