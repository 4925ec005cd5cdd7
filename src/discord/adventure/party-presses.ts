import {
  HOST_IDLE_MS,
  isMember,
  join,
  leave,
  MAX_MEMBERS,
  noteActivity,
  settle,
  submit,
  type PartySession,
} from '../../sessions/party.js';
import { saveHost, startParty } from '../../storage/parties.js';
import type { Bot, Press } from '../command.js';
import { selected } from '../components.js';
import { replyPrivately } from '../respond.js';
import type { CardRoute, PartyRoute } from './ids.js';
import { proposalsOf } from './party-card.js';
import { redrawCard, showTurn } from './show.js';
import { personOf } from './surface.js';

type PartyHandler = (interaction: Press, bot: Bot, session: PartySession, arg: string) => Promise<void>;

const FOR_ANYONE: CardRoute[] = ['join', 'page', 'map', 'again'];
const FOR_THE_HOST: CardRoute[] = ['begin', 'close', 'restart', 'discard'];

export const PARTY_HANDLERS: Record<PartyRoute, PartyHandler> = {
  join(interaction, bot, session) {
    if (isMember(session, interaction.user.id)) return replyPrivately(interaction, 'You are already in this party.');
    if (session.party.members.length >= MAX_MEMBERS) {
      return replyPrivately(interaction, `A party holds ${MAX_MEMBERS}. Start another with \`/adventure party:True\`.`);
    }
    return showTurn(interaction, bot, join(bot, session, personOf(interaction)));
  },

  leave: (interaction, bot, session) => showTurn(interaction, bot, leave(bot, session, interaction.user.id)),

  async begin(interaction, bot, session) {
    await startParty(bot.db, session.id);
    await showTurn(interaction, bot, settle(bot, session));
  },

  async close(interaction, bot, session) {
    const closing = settle(bot, session, { isClosed: true });
    await showTurn(interaction, bot, closing);
    if ((await closing).kind !== 'voted') return;
    const hasVotes = session.party.members.some(({ vote }) => vote);
    await replyPrivately(
      interaction,
      hasVotes ? 'It is a tie. Vote for one of the leaders to break it.' : 'Nobody has voted yet.',
    );
  },

  async takeover(interaction, bot, session) {
    const { hostId, hostSeenAt } = session.party;
    if (hostId === interaction.user.id) return replyPrivately(interaction, 'You are the host already.');
    const minutes = Math.ceil((hostSeenAt + HOST_IDLE_MS - bot.now()) / 60_000);
    if (minutes > 0)
      return replyPrivately(
        interaction,
        `You can take over once the host has been idle for five minutes: ${minutes} to go.`,
      );
    await saveHost(bot.db, session.id, interaction.user.id, bot.now());
    await showTurn(interaction, bot, settle(bot, session));
  },

  second(interaction, bot, session, key) {
    const proposal = proposalsOf(session.party).find((each) => each.key === (selected(interaction) ?? key));
    if (!proposal) return redrawCard(interaction, bot, session, { notice: '-# That answer was withdrawn.' });
    return showTurn(interaction, bot, submit(bot, session, interaction.user.id, JSON.parse(proposal.vote)));
  },
};

/** Why this person may not press that, if they may not. Notes that the host is still there. */
export async function admit(
  bot: Bot,
  session: PartySession,
  userId: string,
  route: CardRoute,
): Promise<string | undefined> {
  await noteActivity(bot, session, userId);
  if (FOR_ANYONE.includes(route) || session.scene.ending) return undefined;
  if (!isMember(session, userId)) return 'You are not in this party. Press **Join** to take part.';
  if (!FOR_THE_HOST.includes(route) || session.party.hostId === userId) return undefined;
  return `That is for the host, <@${session.party.hostId}>. If they are idle for five minutes, you can **Take over**.`;
}
