import { ButtonStyle, type APIEmbedField } from 'discord.js';
import type { PartySession } from '../../sessions/modes/party.js';
import { labelOf, proposalsOf, tally } from '../../sessions/tally.js';
import type { Member, Party } from '../../storage/parties.js';
import type { Verdict } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { ACCENT, button, buttonRows, BUTTONS_PER_ROW, label, menuRow, type Button, type Row } from '../components.js';
import type { Content } from '../respond.js';
import { controlId } from './ids.js';

const TALLY_LENGTH = 500;

export function drawLobby(session: PartySession): Content {
  const { party } = session;
  const description = [
    'One game for everyone. Each move is put to the vote, and is made when more than half agree or all have voted.',
    `**In the party**\n${party.members.map((member) => nameOf(member, party)).join('\n') || 'Nobody yet'}`,
  ].join('\n\n');
  const footer = { text: '👑 The host starts the game and breaks ties. You can join later too.' };
  return {
    embeds: [{ color: ACCENT, author: { name: label(`Party · ${session.title}`, 200) }, description, footer }],
    components: buttonRows([
      button(controlId('join', session), 'Join', ButtonStyle.Success),
      button(controlId('begin', session), 'Start', ButtonStyle.Primary),
      button(controlId('leave', session), 'Leave'),
      button(controlId('takeover', session), 'Take over'),
    ]),
  };
}

export function partyButtons(session: PartySession): Button[] {
  return [
    button(controlId('join', session), 'Join'),
    button(controlId('leave', session), 'Leave'),
    button(controlId('close', session), 'Close vote'),
    button(controlId('takeover', session), 'Take over'),
  ];
}

/** Who has voted for what, and who is awaited. */
export function tallyField({ party, scene }: PartySession): APIEmbedField {
  const names = (members: Member[]): string => members.map((member) => nameOf(member, party)).join(', ');
  if (scene.ending) return { name: 'The party', value: shorten(names(party.members), TALLY_LENGTH) || 'Nobody' };

  const waiting = party.members.filter(({ vote }) => !vote);
  const counts = tally(party);
  const last =
    waiting.length > 0
      ? `Waiting for ${names(waiting)}`
      : counts.length > 1
        ? 'A tie: the host must vote for one of the leaders.'
        : '';
  const lines = (withNames: boolean): string =>
    [
      ...counts.map(
        ({ vote, voters }) =>
          `**${voters.length}** for “${isolate(literal(label(labelOf(vote, scene), 38)))}”${withNames ? `: ${names(voters)}` : ''}`,
      ),
      last,
    ]
      .join('\n')
      .trim();
  const value = lines(true).length <= TALLY_LENGTH ? lines(true) : shorten(lines(false), TALLY_LENGTH);
  return {
    name: `Votes: ${party.members.length - waiting.length} of ${party.members.length}`,
    value: value || 'Nobody is here. Press Join.',
  };
}

/** The typed answers that members have put forward, for others to second. At most one row. */
export function proposalRows(session: PartySession): Row[] {
  const proposals = proposalsOf(session.party).map(({ key, vote }) => ({
    value: key,
    label: label(`“${labelOf(vote, session.scene)}”`, 38),
  }));
  if (proposals.length > BUTTONS_PER_ROW)
    return [menuRow(controlId('second', session), 'Vote for an answer', proposals)];
  return buttonRows(
    proposals.map((each) => button(controlId('second', session, each.value), each.label, ButtonStyle.Primary)),
  );
}

/** How the party came to this card. */
export function tellVerdict(verdict: Verdict): string {
  if (verdict === 'restart') return '-# 👑 The host restarted the game.';
  const { votes, members, wasTied } = verdict;
  const won = `-# 🗳️ “${isolate(literal(label(verdict.label, 60)))}” won with ${votes} of ${members}`;
  return wasTied ? `${won}. It was a tie, and the host's vote broke it.` : `${won}.`;
}

function nameOf({ id, name }: Member, { hostId }: Party): string {
  return (id === hostId ? '👑 ' : '') + isolate(literal(name));
}
