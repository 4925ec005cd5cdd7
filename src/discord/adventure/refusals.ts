import type { Say } from '../../locales/index.js';
import { HOST_IDLE_MS, MAX_MEMBERS } from '../../sessions/modes/party.js';
import { SIT_OUT_CALLS, STUCK_MS } from '../../sessions/modes/rally.js';
import type { Refusal } from '../../sessions/request.js';
import type { Session } from '../../storage/sessions.js';
import { button, buttonRows, label } from '../components.js';
import type { Content } from '../respond.js';
import { openId } from './ids.js';

export function explainRefusal(
  reason: Refusal,
  { ownerId, storyId, title, party }: Session,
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
    default:
      return say(`refusal-${reason}`);
  }
}
