import type { VNode } from 'preact';

/** Warnings start collapsed, because the story still plays and they would take a third of a phone's screen. */
export function Problems({ lines }: { lines: string[] }): VNode {
  const hasErrors = lines.some((line) => !line.includes(': warning: '));
  return (
    <section class={`banner problems${hasErrors ? ' errors' : ''}`} role="alert" tabIndex={0}>
      <details open={hasErrors}>
        <summary>
          <strong>{hasErrors ? 'A story needs fixing' : `Story warnings: ${lines.length}`}</strong>
        </summary>
        <pre>{lines.join('\n')}</pre>
      </details>
    </section>
  );
}
