import { describe, expect, it } from 'vitest';
import { check } from '../support/executable.js';
import { exportToJson } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const SOUND = 'Hello.\n* [Wave] -> END\n* {false} [Fly] -> END';
const DEAD_END = '* [Leave] -> END\n* [Cellar] -> cellar\n=== cellar\nDark.';

describe('parlor check', () => {
  slowIt('exits 0 in spite of warnings, and shows progress apart from the report', async () => {
    const name = `${'a'.repeat(33)}.ink`;
    const { code, out, err } = await check({ [name]: SOUND }, name);
    expect(code).toBe(0);
    expect(out).toMatch(/a\.ink: warning: .*will not load it.*32 characters/);
    expect(out).toContain('Exhaustive search');
    expect(out).toContain('a.ink:3: warning: choice not reached: [Fly]');
    expect(err).toContain(`Compiling ${name}`);
  });

  it('exits 1 on a fault, naming the included file and a replay', async () => {
    const { code, out } = await check({ 'a.ink': 'INCLUDE b.ink\n-> hall', 'b.ink': `=== hall\n${DEAD_END}` }, 'a.ink');
    expect(code).toBe(1);
    expect(out).toContain('b.ink:3: after [Cellar]: The story ran out of content');
    expect(out).toContain('Replay: /adventure seed:check-1, then 1 move: [Cellar]');
  });

  slowIt("prints only JSON with --json, and reads Inky's export", async () => {
    const { code, out } = await check({ 'a.json': exportToJson(DEAD_END) }, 'a.json', '--json');
    expect(code).toBe(1);
    expect(JSON.parse(out)).toMatchObject({ ok: false, faults: [{ kind: 'dead-end', after: { label: 'Cellar' } }] });
  });

  slowIt('knows an export by its content, whatever its name and indentation', async () => {
    const indented = JSON.stringify(JSON.parse(exportToJson(DEAD_END)), null, 2);
    const { out } = await check({ 'a.ink': indented }, 'a.ink');
    expect(out).toMatch(/^a\.ink: 1 fault\.[^]*after \[Cellar\]/);
  });

  slowIt('does not take ink that opens with a printed string for an export', async () => {
    const longest = `${'a'.repeat(32)}.ink`;
    const { out } = await check({ [longest]: `{"Well."} ${SOUND}` }, longest);
    expect(out).toContain('a.ink:3: warning: choice not reached: [Fly]');
    expect(out).not.toContain('Shorten it');
  });

  it('gives a compile error its line, and the markdown that caused it', async () => {
    const { code, out } = await check({ 'a.ink': 'Hello.\nIt was ||the butler||.' }, 'a.ink');
    expect(code).toBe(1);
    expect(out).toMatch(/^a\.ink:2: (?!warning)/m);
    expect(out).toMatch(/^a\.ink:2: warning: .*spoiler/m);
  });

  slowIt('exits 1 on a broken house rule', async () => {
    const { code, out } = await check({ 'a.ink': SOUND }, 'a.ink', '--house-rules');
    expect(code).toBe(1);
    expect(out).toContain('BROKEN Seven endings: 0 declared and reached');
  });

  it.each([
    [['missing.ink'], 'It does not exist'],
    [['a.ink', '--seconds', 'soon'], '--seconds takes a number from 1 to 600'],
  ])('explains %j', async (args, explanation) => {
    const { code, out, err } = await check({ 'a.ink': SOUND }, ...args);
    expect(code).toBe(1);
    expect(out + err).toContain(explanation);
  });

  slowIt('reports a story that doubles a string for ever', async () => {
    const story = 'VAR s = "ab"\n* [Grow]\n- (again)\n~ s += s\n-> again';
    const { out } = await check({ 'a.ink': story }, 'a.ink', '--json');
    expect(JSON.parse(out).faults).toMatchObject([{ kind: 'memory' }]);
  });
});
