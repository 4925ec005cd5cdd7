import { ApplicationCommandOptionType as Option, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { CARD_ROUTES } from '../../src/discord/card/presses.js';
import { features } from '../../src/features/index.js';
import { privacy } from '../../src/features/privacy/index.js';
import { button, buttonRows, menuRow, textField } from '../../src/discord/components.js';
import { reply, showModal } from '../../src/discord/respond.js';
import { startParlor } from '../support/parlor.js';
import { componentsOf, eventually } from '../support/player.js';
import { slowIt, sweep } from '../support/sweep.js';

// For a longer hunt: FUZZ_SEED=7 FUZZ_TIMES=10 npm run test:slow -- fuzz
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);
const TIMEOUT = 300_000 * TIMES;

const ROUTES = [{ routes: CARD_ROUTES }, ...features].flatMap(({ routes = {} }) => Object.keys(routes));
const NUMBERS = ['0', '1', '2', '3', '15', '-1', '1.5', '1e3', '1e999999999', '１５', 'NaN', 'ff', '9007199254740993'];
const WORDS = ['manor', 'time-machine', 'party', '__proto__', 'constructor', '3=Fizz, 5=Buzz', "'; drop table x; --"];
const MARKS = ['\0', '\ud800', '\udfff', '\u202e', '\u200b', '\u0301', '👩‍🚀', 'ﷺ', 'İ', '\n', ' ', ':', '/', '\\', '%'];
const MARKUP = ['@everyone', '<@&1>', '```', '*', '_', '# ', '[a](http://b)', '{x}', '->'];

const piece = fc.oneof(
  fc.constantFrom(...NUMBERS),
  fc.constantFrom(...WORDS),
  fc.constantFrom(...MARKS, ...MARKUP),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 6 }),
);

/** From 1 to `max` UTF-16 units, and often exactly `max`. */
const text = (max: number) =>
  fc
    .oneof(
      piece,
      fc.array(piece, { minLength: 2, maxLength: 5 }).map((pieces) => pieces.join('')),
      piece.map((one) => one.repeat(max)),
    )
    .map((whole) => whole.slice(0, max));

const sample = <T>(arbitrary: fc.Arbitrary<T>, runs: number) =>
  fc.sample(arbitrary, { seed: SEED, numRuns: runs * TIMES });

/** The real bot with games of every kind under way, and a command that offers any custom id on any component. */
async function startTable() {
  let forged = { id: '', value: '' };
  const forge = {
    data: new SlashCommandBuilder().setName('forge').setDescription('Forge'),
    example: '/forge',
    execute: (interaction) => {
      const { id, value } = forged;
      const rows = value ? [menuRow(id, 'Menu', [{ label: 'Option', value }])] : buttonRows([button(id, 'Button')]);
      return reply(interaction, { components: [...rows, ...buttonRows([button('forge-modal', 'Modal')])] });
    },
  };
  const forgeModal = {
    routes: {
      'forge-modal': (interaction) =>
        showModal(interaction, {
          custom_id: forged.id,
          title: 'Modal',
          components: ['answer', 'term', 'row', 'column'].map((field) => textField(field, field, field)),
        }),
    },
  };
  const parlor = await startParlor({ commands: [...commands, forge], features: [...features, forgeModal] });
  const { discord, ada, bob, logs, requests } = parlor;
  discord.setPermissions(parlor.guild, ada.seat.user, PermissionFlagsBits.Administrator);

  const cards = [
    await ada.start('time-machine', { seed: 'fuzz' }),
    await ada.start('manor', { seed: 'fuzz' }),
    await ada.start('relic-hunt', { seed: 'fuzz', private: true }),
    await ada.start('time-machine', { seed: 'fuzz', party: true }),
    await ada.run('daily'),
    await ada.run('pingpong', { number: '5000', rules: '2=Tick' }),
    await ada.run('primes', { count: '30' }),
  ];
  await bob.press('Join', cards[3]);

  let [logsRead, requestsRead] = [0, 0];
  function expectNoFault(input: unknown) {
    const errors = logs.slice(logsRead).filter(({ level }) => level >= 40);
    const refused = requests.slice(requestsRead).filter(({ status }) => status >= 400);
    [logsRead, requestsRead] = [logs.length, requests.length];
    expect.soft([...errors, ...refused], JSON.stringify(input)).toEqual([]);
  }

  /** A defer is no answer until something follows it. */
  async function expectAnswer(input: unknown, acting: () => Promise<any>) {
    const before = requests.length;
    const outcome = await acting();
    expect(outcome.kind, JSON.stringify(input)).not.toBe('silence');
    if (outcome.kind === 'defer') {
      await eventually(() =>
        expect(
          requests.slice(before).some(({ path }) => path.startsWith('/webhooks')),
          JSON.stringify(input),
        ).toBe(true),
      );
    }
    expectNoFault(input);
    return outcome;
  }

  function fillIn(player, modal, typed: string) {
    const fields = modal.form.components.map(({ component }) => [component.custom_id, typed]);
    const input = { id: modal.form.custom_id, typed };
    return expectAnswer(input, () => discord.submit(player.seat, modal, Object.fromEntries(fields)));
  }

  async function press(player, id: string, on: string, typed: string) {
    forged = { id, value: on === 'menu' ? typed.slice(0, 100) : '' };
    const { message }: any = await discord.command(player.seat, 'forge');
    const outcome = await expectAnswer({ ...forged, on, by: player.seat.user.name }, () =>
      discord.click(player.seat, message, on === 'modal' ? 'forge-modal' : id, [forged.value]),
    );
    return outcome.kind === 'modal' ? fillIn(player, outcome.modal, typed) : outcome;
  }

  const turnOf = async (id: string) =>
    (await parlor.running.bot.db.selectFrom('sessions').select('turn').where('id', '=', id).executeTakeFirst())?.turn;

  return { ...parlor, cards, press, turnOf, expectAnswer, expectNoFault };
}

const idsOn = (message): string[] => componentsOf(message).map(({ custom_id }) => custom_id);

describe('random input is always answered, and never breaks anything', { timeout: TIMEOUT }, () => {
  const anyPress = { who: fc.nat(3), on: fc.constantFrom('button', 'menu', 'modal'), typed: text(4000) };

  it('in custom ids made up for every route', async () => {
    const { ada, press } = await startTable();
    const made = fc.record({ ...anyPress, args: fc.array(piece, { maxLength: 5 }), route: text(100) });
    const routes = [...ROUTES, undefined, undefined];
    for (const [n, { on, typed, args, route }] of sample(made, routes.length * sweep(2, 4)).entries()) {
      await press(ada, [routes[n % routes.length] ?? route, ...args].join(':').slice(0, 100), on, typed);
    }
  });

  slowIt('in real custom ids with another route, turn or argument, from owner, member and stranger', async () => {
    const { ada, bob, join, cards, press, turnOf } = await startTable();
    const stranger = join('Eve');
    const players = [ada, ada, bob, stranger];
    const mutation = fc.record({ ...anyPress, pick: fc.nat(), at: fc.nat(7), part: piece });
    const mutations = sample(mutation, ROUTES.length * (cards.length + sweep(1, cards.length)));

    for (const [n, { who, on, typed, pick, at, part }] of mutations.entries()) {
      const ids = idsOn(cards[Math.floor(n / ROUTES.length) % cards.length]);
      const args = ids[pick % ids.length].split(':').slice(1);
      // On the current turn an id gets past the check for old cards, and reaches its handler.
      args[1] = String((await turnOf(args[0])) ?? args[1]);
      const route = ROUTES[n % ROUTES.length];
      // The first round changes only the route. An owner who deleted their data would leave nothing to try.
      const isFirstRound = n < ROUTES.length * cards.length;
      if (!isFirstRound && at < 4) args[at] = part;
      const player = route in privacy.routes! ? stranger : isFirstRound ? ada : players[who];
      await press(player, [route, ...args].join(':').slice(0, 100), on, typed);
    }
    const turns = await Promise.all(cards.map((card) => turnOf(idsOn(card)[0].split(':')[1])));
    expect(turns.filter(Boolean).length, 'games that the ids moved').toBeGreaterThan(1);
  });

  it.each(sweep(['manor'], ['time-machine', 'manor']))(
    'in the modals of %s, and replies to its cards',
    async (story) => {
      const { join, press, expectNoFault } = await startTable();
      for (const [n, typed] of sample(fc.array(text(4000), { minLength: 4, maxLength: 4 }), sweep(2, 8)).entries()) {
        const [typist, replier] = [join(`Typist ${n}`), join(`Replier ${n}`)];
        let id = idsOn(await typist.start(story, { seed: 'fuzz' }))[0];
        await replier.start(story, { seed: 'fuzz' });
        for (const one of typed) {
          const { message } = await press(typist, id, 'button', one);
          id = idsOn(message)[0] ?? id;
          // Discord sends no blank message, and a finished game takes no replies.
          if (one.trim() && !idsOn(replier.card)[0].startsWith('again')) await replier.reply(one);
          expectNoFault({ reply: one });
        }
      }
    },
  );

  slowIt('in the options and autocomplete of every command', async () => {
    const { discord, channel, ada, move, expectAnswer } = await startTable();
    const seats = [ada.seat, move(ada, discord.dmWith(ada.seat.user)).seat];
    const registered = discord.commands(channel).filter(({ name }) => name !== 'forge');
    expect(registered).toHaveLength(commands.length);

    for (const { name, options } of registered.flatMap(leavesOf)) {
      const model = Object.fromEntries(options.map((option) => [option.name, valueFor(option)]));
      const requiredKeys = options.filter(({ required }) => required).map((option) => option.name);
      const places = seats.filter((seat) => discord.commands(seat.channel).some((one) => name.startsWith(one.name)));
      for (const [n, values] of sample(
        fc.record(model, { requiredKeys }),
        2 + options.length * sweep(2, 12),
      ).entries()) {
        const seat = places[n % places.length];
        await expectAnswer({ name, values }, () => discord.command(seat, name, values as any));
        for (const focused of options.filter(({ autocomplete }) => autocomplete)) {
          await expectAnswer({ name, focused: focused.name, values }, () =>
            discord.autocomplete(seat, name, focused.name, values as any),
          );
        }
      }
    }
  });
});

function leavesOf({ name, options = [] }: any): { name: string; options: any[] }[] {
  const branches = options.filter(({ type }) => type === Option.Subcommand || type === Option.SubcommandGroup);
  if (branches.length === 0) return [{ name, options }];
  return branches.flatMap((branch) => leavesOf({ ...branch, name: `${name} ${branch.name}` }));
}

/** Whatever Discord's client would let through. */
function valueFor({ name, type, choices, min_value, max_value, max_length = 6000 }: any): fc.Arbitrary<unknown> {
  if (choices?.length) return fc.constantFrom(...choices.map(({ value }) => value));
  if (type === Option.Boolean) return fc.boolean();
  if (type === Option.User) return fc.constantFrom('Ada', 'Bob', 'Parlor');
  if (type === Option.Role) return fc.constant('@everyone');
  if (type === Option.Integer) return fc.integer({ min: min_value, max: max_value });
  if (type === Option.Channel) return fc.constant('#general');
  // Plausible values too, or one bad option would always hide the others.
  if (type === Option.String) return fc.oneof(text(max_length), fc.constantFrom('2', '40', 'manor', 'time-machine'));
  if (type !== Option.Attachment) throw new Error(`Nothing generates values for the option "${name}" yet`);
  return fc.record({
    name: fc.tuple(text(80), fc.constantFrom('.ink', '.json', '')).map((parts) => parts.join('')),
    data: text(2000).map((content) => Buffer.from(content)),
  });
}
