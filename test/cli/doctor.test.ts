import { describe, expect } from 'vitest';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { startDiscord } from '../support/parlor.js';
import { slowIt } from '../support/sweep.js';

async function doctor({ discord, requests }, extra = '') {
  const env = `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}\n${extra}`;
  const parlor = runParlor(['doctor'], tempFolder({ '.env': env }));
  const code = await parlor.exited;
  expect(parlor.output()).not.toContain(discord.token);
  expect(requests.filter(({ method, path }) => method !== 'GET' || path.includes('gateway'))).toEqual([]);
  return { code, output: parlor.output() };
}

describe('parlor doctor', () => {
  slowIt('passes with the intent off, explains it, warns of misspelt names and prints the invite link', async () => {
    const world = await startDiscord({ messageContent: false, userInstall: false });
    const { code, output } = await doctor(world, `DISCORD_GUILD_ID=${world.guild.id}\nHELTH_PORT=1\nhunter2secret=`);
    expect(output).toMatch(/note +Intent +Message Content is off, which is fine/);
    expect(output).toMatch(/note +User install +Off/);
    expect(output).toMatch(/ok +Commands +For Hill Valley only/);
    expect(output).toMatch(/ok +Database/);
    expect(output).toMatch(/ok +Stories .*time-machine/);
    expect(output).toMatch(/warn .*HELTH_PORT.*Did you mean HEALTH_PORT\?/);
    expect(output).not.toContain('hunter2secret');
    expect(output).toContain(`authorize?client_id=${world.discord.bot.id}`);
    expect(code).toBe(0);
  });

  slowIt('fails for each switch in the Developer Portal that keeps Parlor from working', async () => {
    const { code, output } = await doctor(
      await startDiscord({ endpointUrl: true, codeGrant: true, guildInstall: false }),
    );
    expect(output).toMatch(
      /FAIL.*Endpoint URL.*Clear it.*\nFAIL.*Code Grant.*Switch it off.*\nFAIL.*Guild Install.*Tick it/,
    );
    expect(code).toBe(1);
  });

  slowIt('goes on after each failure', async () => {
    const stories = tempFolder({ 'broken.ink': '-> nowhere\n' });
    const wrong = `LOG_LEVEL=loud\nSHARD_IDS=3\nDISCORD_GUILD_ID=123456789012345678\nDATABASE_URL=.env/x.db\nSTORIES_DIR=${stories}`;
    const { code, output } = await doctor(await startDiscord(), wrong);
    const failures = output.split('\n').filter((line) => line.startsWith('FAIL'));
    const causes = ['LOG_LEVEL must', 'SHARD_IDS must', 'the bot is not in', 'DATABASE_URL', 'broken.ink'];
    expect(failures).toEqual(causes.map((cause) => expect.stringContaining(cause)));
    expect(code).toBe(1);
  });

  slowIt('says how to save a .env that is not text, and goes on', async () => {
    const { code, output } = await doctor(await startDiscord(), '\0');
    expect(output).toMatch(/FAIL +Settings +\.env: .*Save it as UTF-8/);
    expect(output).toMatch(/ok +Stories/);
    expect(code).toBe(1);
  });

  slowIt('gives the fix for a wrong token, skips what a wrong setting makes moot, and shows no secret', async () => {
    const { code, output } = await doctor(
      await startDiscord(),
      'DISCORD_TOKEN=wrong.token\nDATABASE_URL=mysql://me:hunter2@127.0.0.1/parlor',
    );
    expect(output).toMatch(/FAIL +Token .*Reset the token/);
    expect(output).toMatch(/skip +Database +Correct DATABASE_URL first/);
    expect(output).toMatch(/ok +Stories/);
    expect(output).not.toMatch(/wrong\.token|hunter2/);
    expect(code).toBe(1);
  });
});
