import type { Loopback, Outcome, Seat } from '../../src/playground/loopback/types.js';
import { componentsOf } from '../support/player.js';
import type { Script } from './scripts.js';

export type Actor = ReturnType<typeof createActor>;

/** Every card's ids are `route:session:turn:…`. */
function turnOn(message): number | undefined {
  const id = message.embeds.length > 0 && componentsOf(message).at(-1)?.custom_id;
  return id ? Number(id.split(':')[2]) : undefined;
}

/** A player who follows a script, and notes in `wrongs` any card that the moves so far cannot explain. */
export function createActor(discord: Loopback, seat: Seat, script: Script, wrongs: string[]) {
  let card;
  let furthestAsked = 0;
  const wrong = (what: string) => wrongs.push(`${seat.user.name} (${script.story}, seed ${script.seed}) ${what}`);

  function send(byReply: boolean, echo: () => void): Promise<Outcome> | undefined {
    const echoed = <T>(sent: T) => (echo(), sent);
    if (!card) return echoed(discord.command(seat, 'adventure', { story: script.story, seed: script.seed }));

    const { index, typed } = script.steps[actor.turn];
    furthestAsked = Math.max(furthestAsked, actor.turn + 1);
    if (byReply) return void echoed(discord.say(seat, typed, { replyTo: card.id }));

    const parts = componentsOf(card);
    if (index === undefined) {
      return discord
        .click(seat, card, parts.find(({ custom_id }) => custom_id.startsWith('ask:')).custom_id)
        .then((asked) =>
          asked.kind === 'modal' ? echoed(discord.submit(seat, asked.modal, { answer: typed })) : asked,
        );
    }
    const button = parts.find(({ custom_id }) => new RegExp(`^move:.*:${index}$`).test(custom_id));
    const menu = parts.find(({ options }) => options?.some(({ value }) => value === String(index)));
    return echoed(discord.click(seat, card, (button ?? menu).custom_id, [String(index)]));
  }

  const actor = {
    seat,
    script,
    /** The furthest turn that the bot has shown: every move before it has been answered. */
    turn: -1,
    isDone: () => actor.turn >= script.steps.length,

    see(message) {
      const turn = turnOn(message);
      if (turn === undefined || turn < actor.turn) return;
      if (turn > furthestAsked) wrong(`saw turn ${turn} after ${furthestAsked} moves: one counted twice`);
      [card, actor.turn] = [message, turn];
    },

    /** Makes the next move, or starts the game. `echo` runs just after the event has gone to the bot. */
    async act({ byReply = false, echo = () => {} } = {}): Promise<Outcome | undefined> {
      const before = actor.turn;
      const outcome = await send(byReply, echo);
      const turn = outcome?.kind === 'update' ? turnOn(outcome.message) : undefined;
      if (turn !== undefined && turn < before) wrong(`was sent back from turn ${before} to ${turn}: a move was lost`);
      return outcome;
    },
  };
  return actor;
}
