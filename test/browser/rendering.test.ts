// The page against a small bot of the test's own, which sends everything that the page can draw.
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { startPlayground } from '../../src/playground/index.js';
import { buildPage, launchChromium, openPage } from './support.js';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const row = (...components) => ({ type: 1, components });
let browser, playground, bot, ui;

beforeAll(async () => {
  buildPage();
  [browser, playground] = await Promise.all([launchChromium(), startPlayground({ port: 0 })]);
  bot = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: playground.apiUrl } });
  await Promise.all([once(bot, Events.ClientReady), bot.login(playground.token)]);
  playground.open();
  const file = { type: 11, name: 'file', description: 'Any file', required: true };
  await bot.application.commands.set([
    { name: 'show', description: 'Show something' },
    {
      name: 'catalog',
      description: 'A catalog',
      options: [{ type: 1, name: 'add', description: 'Add', options: [file] }],
    },
  ]);
});
beforeEach(async () => {
  ui = await openPage(browser, playground.url);
});
afterEach(async () => {
  await ui.page.close();
  expect(ui.faults).toEqual([]);
});
afterAll(async () => {
  await bot?.destroy();
  await Promise.all([browser?.close(), playground?.close()]);
});

/** Does something in the page and has the bot respond to it. Returns the interaction. */
async function exchange(act, respond) {
  const responded = once(bot, Events.InteractionCreate).then(async ([interaction]) => {
    await respond(interaction);
    return interaction;
  });
  return (await Promise.all([responded, act()]))[0];
}
const show = (message) =>
  exchange(
    () => ui.send('/show'),
    (interaction) => interaction.reply(message),
  );
const texts = (selector) => ui.answer.locator(selector).allTextContents();

it('draws markdown, and leaves HTML and escaped marks as text', async () => {
  await show(
    [
      '> quoted',
      '# Title',
      '- **one**',
      '- ||two||',
      '-# small print',
      `<@${bot.user.id}> </show:123456789012345678> <t:1000000000:D>`,
      '\\*plain\\* <img src=x> [bad](javascript:alert(1))',
      '```\n 2 | *4*\n```',
    ].join('\n'),
  );
  expect(await texts('blockquote, h3, li strong, small, pre')).toEqual([
    'quoted\n',
    'Title',
    'one',
    'small print',
    ' 2 | *4*',
  ]);
  expect(await texts('.body .mention')).toEqual([`@${bot.user.displayName}`, '/show']);
  expect(await texts('.body time')).toEqual([expect.stringContaining('2001')]);
  expect(await ui.answer.innerText()).toContain('*plain* <img src=x>');
  expect(await texts('.body img, .body a')).toEqual([]);

  expect(await ui.answer.innerText()).not.toContain('two');
  await ui.answer.getByRole('button', { name: 'Spoiler' }).click();
  expect(await ui.answer.innerText()).toContain('two');
});

it("shows a message's own pictures and files, and no picture from elsewhere", async () => {
  await show({
    embeds: [{ image: { url: 'attachment://map.png' }, thumbnail: { url: `${playground.apiUrl}/elsewhere.png` } }],
    files: [
      { name: 'map.png', attachment: PIXEL, description: 'A map' },
      { name: 'table.csv', attachment: Buffer.from('2,3,5') },
    ],
  });
  expect(await ui.answer.locator('.body img').count()).toBe(1);
  await expect.poll(() => ui.answer.getByAltText('A map').evaluate((image) => image.naturalWidth)).toBe(1);

  const [download] = await Promise.all([ui.page.waitForEvent('download'), ui.answer.getByText('table.csv').click()]);
  expect(download.suggestedFilename()).toBe('table.csv');
  expect(await text(await download.createReadStream())).toBe('2,3,5');
});

it("sends a menu's value, and nothing for a disabled button", async () => {
  const options = ['North', 'South'].map((label) => ({ label, value: label.toLowerCase() }));
  await show({
    components: [
      row({ type: 3, custom_id: 'way', options }),
      row({ type: 2, style: 4, custom_id: 'no', label: 'Locked', emoji: { name: '🔒' }, disabled: true }),
    ],
  });
  expect(await ui.answer.getByRole('button', { name: 'Locked' }).isDisabled()).toBe(true);
  const picked = await exchange(
    () => ui.choose('South', ui.answer),
    (interaction) => interaction.deferUpdate(),
  );
  expect(picked.values).toEqual(['south']);
});

it('uploads a picked file to a subcommand', async () => {
  await ui.composer.fill('/catalog add ');
  const [picker] = await Promise.all([
    ui.page.waitForEvent('filechooser'),
    ui.page.getByText('Choose a file…').click(),
  ]);
  await picker.setFiles({ name: 'tale.ink', mimeType: 'text/plain', buffer: Buffer.from('Once…') });
  await expect.poll(() => ui.composer.inputValue()).toBe('/catalog add file:tale.ink ');
  const { options } = await exchange(
    () => ui.composer.press('Enter'),
    (interaction) => interaction.reply('Added'),
  );
  expect(await (await fetch(options.getAttachment('file').url)).text()).toBe('Once…');
});

it('shows the bot thinking, then its answer', async () => {
  const deferred = await exchange(
    () => ui.send('/show'),
    (interaction) => interaction.deferReply(),
  );
  expect(await ui.answer.innerText()).toContain('is thinking…');
  await deferred.editReply('Done');
  await expect.poll(() => texts('.body')).toEqual(['Done']);
});

it('says so when the bot does not respond', async () => {
  await ui.send('/show');
  expect(await ui.page.getByRole('alert').innerText()).toBe('The application did not respond');
});

it("shows a story's problems in a banner", async () => {
  playground.showProblems(['my.ink:3: <b>no such knot</b>']);
  expect(await ui.page.getByRole('alert').innerText()).toContain('my.ink:3: <b>no such knot</b>');
  playground.showProblems(['my.ink: warning: a picture is missing']);
  await expect.poll(() => ui.page.getByRole('alert').innerText()).toBe('Story warnings: 1');
  playground.showProblems([]);
  await expect.poll(() => ui.page.getByRole('alert').count()).toBe(0);
});
