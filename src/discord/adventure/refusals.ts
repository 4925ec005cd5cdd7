import { HOST_IDLE_MS, MAX_MEMBERS } from '../../sessions/modes/party.js';
import type { Refusal } from '../../sessions/request.js';
import type { Session } from '../../storage/sessions.js';
import { button, buttonRows, label } from '../components.js';
import type { Content } from '../respond.js';
import { openId } from './ids.js';

export function explainRefusal(
  reason: Refusal,
  { ownerId, storyId, title, party }: Session,
  now: number,
): Content | string {
  switch (reason) {
    case 'not-yours':
      return {
        content: `This game is <@${ownerId}>'s. Start your own with \`/adventure\`, or right here:`,
        components: buttonRows([button(openId({ storyId, mode: 'solo' }), label(`Play ${title}`, 38))]),
      };
    case 'not-member':
      return 'You are not in this party. Press **Join** to take part.';
    case 'not-host':
      return `That is for the host, <@${party?.hostId}>. If they are idle for five minutes, you can **Take over**.`;
    case 'not-started':
      return 'The host has not pressed **Start** yet.';
    case 'already-member':
      return 'You are already in this party.';
    case 'already-host':
      return 'You are the host already.';
    case 'party-full':
      return `A party holds ${MAX_MEMBERS}. Start another with \`/adventure party:True\`.`;
    case 'host-active': {
      const minutes = Math.ceil(((party?.hostSeenAt ?? now) + HOST_IDLE_MS - now) / 60_000);
      return `You can take over once the host has been idle for five minutes: ${minutes} to go.`;
    }
    case 'no-votes':
      return 'Nobody has voted yet.';
    case 'tie':
      return 'It is a tie. Vote for one of the leaders to break it.';
    case 'withdrawn':
      return 'That answer was withdrawn.';
  }
}
