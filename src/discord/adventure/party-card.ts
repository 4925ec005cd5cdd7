import { ButtonStyle, type APIEmbedField } from 'discord.js';
import type { Say } from '../../locales/index.js';
import type { PartySession } from '../../sessions/modes/party.js';
import { labelOf, proposalsOf, tally } from '../../sessions/tally.js';
import type { Member, Party } from '../../storage/parties.js';
import type { Verdict } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { listOf } from '../../text/list.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { ACCENT, button, buttonRows, BUTTONS_PER_ROW, label, menuRow, type Button, type Row } from '../components.js';
import type { Content } from '../respond.js';
import { controlId } from './ids.js';

const TALLY_LENGTH = 500;

export function drawLobby(session: PartySession, say: Say): Content {
  const { party } = session;
  const description = [
    say('party-lobby'),
    `**${say('party-members')}**\n${party.members.map((member) => nameOf(member, party)).join('\n') || say('party-nobody-yet')}`,
  ].join('\n\n');
  const footer = { text: say('party-lobby-footer') };
  return {
    embeds: [
      { color: ACCENT, author: { name: label(`${say('party-label')} · ${session.title}`, 200) }, description, footer },
    ],
    components: buttonRows([
      button(controlId('join', session), say('party-join'), ButtonStyle.Success),
      button(controlId('begin', session), say('party-start'), ButtonStyle.Primary),
      button(controlId('leave', session), say('party-leave')),
      button(controlId('takeover', session), say('party-take-over')),
    ]),
  };
}

export function partyButtons(session: PartySession, say: Say): Button[] {
  return [
    button(controlId('join', session), say('party-join')),
    button(controlId('leave', session), say('party-leave')),
    button(controlId('close', session), say('party-close-vote')),
    button(controlId('takeover', session), say('party-take-over')),
  ];
}

/** Who has voted for what, and who is awaited. */
export function tallyField({ party, scene }: PartySession, say: Say): APIEmbedField {
  const names = (members: Member[]): string =>
    listOf(
      say,
      members.map((member) => nameOf(member, party)),
    );
  if (scene.ending)
    return {
      name: say('party-final-members'),
      value: shorten(names(party.members), TALLY_LENGTH) || say('party-nobody'),
    };

  const waiting = party.members.filter(({ vote }) => !vote);
  const counts = tally(party);
  const last =
    waiting.length > 0 ? say('party-waiting', { names: names(waiting) }) : counts.length > 1 ? say('party-tie') : '';
  const lines = (withNames: boolean): string =>
    [
      ...counts.map(({ vote, voters }) =>
        say(withNames ? 'party-votes-named' : 'party-votes', {
          count: voters.length,
          move: isolate(literal(label(labelOf(vote, scene), 38))),
          names: names(voters),
        }),
      ),
      last,
    ]
      .join('\n')
      .trim();
  const value = lines(true).length <= TALLY_LENGTH ? lines(true) : shorten(lines(false), TALLY_LENGTH);
  return {
    name: say('party-turnout', { votes: party.members.length - waiting.length, members: party.members.length }),
    value: value || say('party-empty'),
  };
}

/** The typed answers that members have put forward, for others to second. At most one row. */
export function proposalRows(session: PartySession, say: Say): Row[] {
  const proposals = proposalsOf(session.party).map(({ key, vote }) => ({
    value: key,
    label: label(say('party-proposal', { answer: labelOf(vote, session.scene) }), 38),
  }));
  if (proposals.length > BUTTONS_PER_ROW)
    return [menuRow(controlId('second', session), say('party-proposals'), proposals)];
  return buttonRows(
    proposals.map((each) => button(controlId('second', session, each.value), each.label, ButtonStyle.Primary)),
  );
}

/** How the party came to this card. */
export function tellVerdict(verdict: Verdict, say: Say): string {
  if (verdict === 'restart') return `-# 👑 ${say('party-restarted')}`;
  const { votes, members, wasTied } = verdict;
  const move = isolate(literal(label(verdict.label, 60)));
  return `-# 🗳️ ${say(wasTied ? 'party-won-tie' : 'party-won', { move, votes, members })}`;
}

function nameOf({ id, name }: Member, { hostId }: Party): string {
  return (id === hostId ? '👑 ' : '') + isolate(literal(name));
}
