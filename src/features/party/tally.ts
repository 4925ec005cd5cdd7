import { createHash } from 'node:crypto';
import type { Input, Scene } from '../../engine/game.js';
import type { Member, Party } from './queries.js';

/** How a party came to this turn: by a vote, by the command of the member with that id, or by a restart. */
export type Verdict = { label: string; votes: number; members: number; wasTied: boolean } | { by: string } | 'restart';

interface Count {
  vote: string;
  voters: Member[];
}

/** Most votes first. */
export function tally({ members }: Party): Count[] {
  const votes = new Set(members.flatMap(({ vote }) => vote ?? []));
  return [...votes]
    .map((vote) => ({ vote, voters: members.filter((member) => member.vote === vote) }))
    .sort((a, b) => b.voters.length - a.voters.length);
}

/** The winning vote: one that more than half chose, or the leader once all have voted. The host's vote breaks a tie. */
export function decide(party: Party, { isClosed = false } = {}): string | undefined {
  const counts = tally(party);
  const most = counts[0]?.voters.length ?? 0;
  if (!isClosed && most * 2 <= party.members.length && party.members.some(({ vote }) => !vote)) return undefined;
  const leaders = counts.filter(({ voters }) => voters.length === most);
  return (
    leaders.length === 1 ? leaders[0] : leaders.find(({ voters }) => voters.some(({ id }) => id === party.hostId))
  )?.vote;
}

/** The typed answers put forward. A key names the answer itself, so a button means the same however the list changes. */
export function proposalsOf({ members }: Party): { key: string; vote: string }[] {
  return [...new Set(members.flatMap(({ vote }) => vote ?? []))]
    .filter((vote) => (JSON.parse(vote) as Input).kind === 'answer')
    .map((vote) => ({ vote, key: createHash('sha256').update(vote).digest('hex').slice(0, 12) }));
}

/** The move's label, or the typed answer. */
export function labelOf(vote: string, { moves }: Scene): string {
  const input = JSON.parse(vote) as Input;
  return input.kind === 'answer' ? String(input.value) : (moves.find(({ id }) => id === input.id)?.label ?? '');
}
