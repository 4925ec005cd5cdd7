import type { Say } from '../../locales/index.js';
import { wordedFor } from '../../sessions/modes/index.js';
import { HOST_IDLE_MS, MAX_MEMBERS } from '../../sessions/modes/party.js';
import { SIT_OUT_CALLS, STUCK_MS } from '../../sessions/modes/rally.js';
import { TEAM_SIZE, waitLeft } from '../../sessions/modes/team.js';
import type { Refusal } from '../../sessions/request.js';
import type { Session } from '../../storage/sessions.js';
import { button, buttonRows, label } from '../components.js';
import type { Content } from '../respond.js';
import { openId } from './ids.js';

export function explainRefusal(
  reason: Refusal,
  { ownerId, storyId, title, party, mode, updatedAt }: Session,
  now: number,
  say: Say,
): Content | string {
  switch (reason) {
    case 'not-yours':
      return {
        content: say('refusal-not-yours', { owner: `<@${ownerId}>` }),
        components: buttonRows([button(openId({ storyId, mode: 'solo' }), label(say('refusal-play', { title }), 38))]),
      };
    case 'not-host':
      return say('refusal-not-host', { host: `<@${party?.hostId}>` });
    case 'party-full':
      return say('refusal-party-full', { max: MAX_MEMBERS });
    case 'host-active':
      return say('refusal-host-active', {
        minutes: Math.ceil(((party?.hostSeenAt ?? now) + HOST_IDLE_MS - now) / 60_000),
      });
    case 'sitting-out':
      return say('refusal-sitting-out', { count: SIT_OUT_CALLS, seconds: STUCK_MS / 1000 });
    case 'already-member':
      return say(wordedFor({ mode }, 'refusal-already-member'));
    case 'team-full':
    case 'team-too-few':
      return say(`refusal-${reason}`, TEAM_SIZE);
    case 'team-too-soon':
      return say('refusal-team-too-soon', { seconds: Math.max(1, Math.ceil(waitLeft({ updatedAt }, now) / 1000)) });
    default:
      return say(`refusal-${reason}`);
  }
}
