import type { Input } from '../../engine/game.js';
import { sameAnswer, takesCommands } from '../../engine/typing/answer.js';
import type { Mode, Refusal, Request, Services } from '../../sessions/contracts.js';
import { refused } from '../../sessions/modes.js';
import { restart } from '../../sessions/play.js';
import { savePlayedSeed } from '../../storage/played-seeds.js';
import { insertIfNew } from '../../storage/rows.js';
import type { Database } from '../../storage/schema.js';
import type { Session } from '../../storage/sessions.js';
import { isMember, JOINING, leave, seatMember, withParty, type Outcome } from './members.js';
import { clearVotes, findParty, listParties, saveHost, saveVote, startParty, type Party } from './queries.js';
import { decide, labelOf, proposalsOf, tally, type Verdict } from './tally.js';
import { dropLosingWords, dropSpentWords } from './words.js';

// As many as one select menu has options, so that every proposal can be listed.
const MAX_MEMBERS = 25;
const HOST_IDLE_MS = 5 * 60_000;

const FOR_ANYONE = ['join', 'look'];
const FOR_THE_HOST = ['begin', 'close', 'restart', 'discard', 'keep'];

/** One game for many. Each input is a vote, and the host breaks ties. A game that takes commands plays each at once. */
export const partyMode: Mode = {
  ...JOINING,
  admit,
  submit: propose,
  actions: {
    join: withParty(join, { isAnyTurn: true }),
    leave: leave(count),
    takeover: withParty(takeOver, { isAnyTurn: true }),
    begin: { run: (services, session) => startParty(services.db, session.id).then(() => count(services, session)) },
    close: withParty(close),
    second: withParty(second),
    discard: { run: startOver, startsOver: true },
  },
  listRunning: (db, { member, place }) => listParties(db, member.id, place, 'party'),
  async onStart(tx, session, member) {
    await JOINING.onStart?.(tx, session, member);
    await saveSeed(tx, session, member.id);
  },
  onMove,
  shared: { late: { note: 'party-moved-on', replyNote: 'reply-vote-over', repeat: 'each-turn' } },
  allows: { restart: true },
};

async function admit(services: Services, session: Session, { member, action }: Request): Promise<Refusal | undefined> {
  const party = await findParty(services.db, session);
  const isHost = party.hostId === member.id;
  if (isHost) await saveHost(services.db, session.id, member.id, services.now());
  if (FOR_ANYONE.includes(action) || (session.scene.ending && action !== 'reply')) return undefined;
  if (action === 'reply' && !party.started)
    return { note: 'refusal-not-started', replyNote: 'reply-party-not-started' };
  if (!isMember(party, member.id)) return { note: 'refusal-not-member', replyNote: 'reply-party-not-member' };
  if (!FOR_THE_HOST.includes(action) || isHost) return undefined;
  return { note: 'refusal-not-host', facts: { host: `<@${party.hostId}>` }, replyNote: 'reply-party-not-host' };
}

async function propose(services: Services, session: Session, input: Input): Outcome {
  const { id, turn, scene } = session;
  const { actor = '' } = input;
  if (input.kind === 'answer' && typeof input.value === 'string') {
    const { value: text } = input;
    const kind = scene.question?.kind === 'name' || scene.question?.kind === 'command' ? scene.question.kind : 'text';
    await insertIfNew(services.db, 'party_words', { session_id: id, user_id: actor, turn, kind, text });
  }
  if (!takesCommands(scene)) return vote(services, session, input);
  const isHost = (await findParty(services.db, session)).hostId === actor;
  return { is: 'decided', session, input: { ...input, isHost }, verdict: { by: actor } satisfies Verdict };
}

async function vote(services: Services, session: Session, { actor = '', ...input }: Input): Outcome {
  let cast = JSON.stringify(input);
  if (input.kind === 'answer') {
    // An answer that differs from another member's proposal only as typing does is a vote for that proposal.
    const party = await findParty(services.db, session);
    const proposals = proposalsOf({ ...party, members: party.members.filter(({ id }) => id !== actor) });
    cast = proposals.find((each) => sameAnswer(labelOf(each.vote, session.scene), String(input.value)))?.vote ?? cast;
  }
  await saveVote(services.db, session, actor, cast);
  return count(services, session);
}

async function second(services: Services, session: Session, party: Party, { member, arg }: Request): Outcome {
  const proposal = proposalsOf(party).find(({ key }) => key === arg);
  if (!proposal) return refused(session, 'refusal-withdrawn');
  return vote(services, session, { ...(JSON.parse(proposal.vote) as Input), actor: member.id });
}

async function join(services: Services, session: Session, party: Party, { member }: Request): Outcome {
  if (isMember(party, member.id)) return refused(session, 'refusal-already-member');
  if (party.members.length >= MAX_MEMBERS) return refused(session, 'refusal-party-full', { max: MAX_MEMBERS });
  await seatMember(services, session.id, party, member);
  return count(services, session);
}

async function takeOver(services: Services, session: Session, party: Party, { member }: Request): Outcome {
  if (party.hostId === member.id) return refused(session, 'refusal-already-host');
  const minutes = Math.ceil((party.hostSeenAt + HOST_IDLE_MS - services.now()) / 60_000);
  if (minutes > 0) return refused(session, 'refusal-host-active', { minutes });
  await saveHost(services.db, session.id, member.id, services.now());
  return count(services, session);
}

async function close(services: Services, session: Session, { members }: Party): Outcome {
  const counted = await count(services, session, { isClosed: true });
  if (counted.is !== 'changed') return counted;
  return refused(session, members.some((member) => member.vote) ? 'refusal-tie' : 'refusal-no-votes');
}

async function startOver(services: Services, session: Session, request: Request): Outcome {
  const result = await restart(services, session, request, 'restart' satisfies Verdict);
  if (result.is === 'moved' && request.arg) await saveSeed(services.db, result.session, request.member.id);
  return result;
}

/** Reads the votes again, since another process may have taken some. */
async function count({ db }: Services, session: Session, { isClosed = false } = {}): Outcome {
  const party = await findParty(db, session);
  const winner = decide(party, { isClosed });
  if (!winner) return { is: 'changed', session };
  const [votes = 0, runnerUp] = tally(party).map(({ voters }) => voters.length);
  const label = labelOf(winner, session.scene);
  const verdict: Verdict = { label, votes, members: party.members.length, wasTied: votes === runnerUp };
  const input = JSON.parse(winner) as Input;
  return { is: 'decided', session, input, verdict, onFault: () => clearVotes(db, session.id) };
}

async function onMove(tx: Database, _: Services, session: Session): Promise<void> {
  const { id, turn, scene, storyId, seed, seedChosen } = session;
  const verdict = scene.verdict as Verdict | undefined;
  await dropLosingWords(tx, id, turn - 1, typeof verdict === 'object' && 'label' in verdict ? verdict.label : '');
  await dropSpentWords(tx, session);
  for (const userId of seedChosen ? await JOINING.players(tx, session) : [])
    await savePlayedSeed(tx, userId, storyId, seed);
}

async function saveSeed(db: Database, { id, turn, seed, seedChosen }: Session, userId: string): Promise<void> {
  if (seedChosen)
    await insertIfNew(db, 'party_words', { session_id: id, user_id: userId, turn, kind: 'seed', text: seed });
}
