import { createHash } from 'node:crypto';
import type { Rule } from '../../pingpong/rules.js';
import { insertIfNew } from '../../storage/rows.js';
import type { Database } from '../../storage/schema.js';

/** Stores rules that are too long for a custom id, and gives a short key. The same rules are stored once. */
export async function saveRules(db: Database, rules: Rule[]): Promise<string> {
  const json = JSON.stringify(rules.map(({ divisor, word }) => [String(divisor), word]));
  const key = createHash('sha256').update(json).digest('base64url').slice(0, 16);
  await insertIfNew(db, 'rule_sets', { key, rules: json });
  return key;
}

export async function findRules(db: Database, key: string): Promise<Rule[] | undefined> {
  const row = await db.selectFrom('rule_sets').select('rules').where('key', '=', key).executeTakeFirst();
  return (
    row && (JSON.parse(row.rules) as [string, string][]).map(([divisor, word]) => ({ divisor: BigInt(divisor), word }))
  );
}
