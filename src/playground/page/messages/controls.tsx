import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Button, Control, Select } from '../../protocol.js';
import { useChat } from '../chat.js';
import { Icon } from '../icon.js';

/** A message's buttons and menus. */
export function Controls({ messageId, rows }: { messageId: string; rows: Control[][] }): VNode {
  const { act } = useChat();
  const box = useRef<HTMLDivElement>(null);
  // Read while rendering, before the update removes the control that has the focus.
  const focusedLabel = box.current?.contains(document.activeElement) ? document.activeElement?.textContent : undefined;

  useLayoutEffect(() => {
    if (focusedLabel === undefined || !box.current || box.current.contains(document.activeElement)) return;
    const controls = [...box.current.querySelectorAll<HTMLElement>('button:enabled, select:enabled')];
    const next = controls.find(({ textContent }) => textContent === focusedLabel) ?? controls[0];
    (next ?? box.current.closest('article'))?.focus({ preventScroll: true });
  });

  return (
    <div class="controls" ref={box}>
      {rows.map((row, index) => (
        <div class="row" key={index}>
          {row.map((control) => {
            const { customId = '', label, disabled } = control;
            const key = `${customId} ${label} ${disabled}`;
            const use = (values?: string[]): Promise<void> => act({ kind: 'click', messageId, customId, values });
            return control.kind === 'button' ? (
              <PushButton key={key} button={control} onPress={use} />
            ) : (
              <Menu key={key} select={control} onPick={use} />
            );
          })}
        </div>
      ))}
    </div>
  );
}

function PushButton({ button, onPress }: { button: Button; onPress: () => Promise<void> }): VNode {
  const [busy, setBusy] = useState(false);
  const face = (
    <>
      {button.emoji && <span aria-hidden={button.label !== ''}>{button.emoji}</span>}
      {button.label && <span>{button.label}</span>}
    </>
  );
  if (button.url && !button.disabled) {
    return (
      <a class="button" href={button.url} target="_blank" rel="noreferrer">
        {face} <Icon name="link" />
      </a>
    );
  }

  async function press(): Promise<void> {
    if (busy) return;
    setBusy(true);
    await onPress();
    setBusy(false);
  }

  return (
    <button class={`button ${button.style}`} disabled={button.disabled} aria-busy={busy} onClick={() => void press()}>
      {face}
    </button>
  );
}

function Menu({ select, onPick }: { select: Select; onPick: (values: string[]) => Promise<void> }): VNode {
  const [draft, setDraft] = useState<string[]>();
  const multiple = select.maxValues > 1;
  const picked = draft ?? select.options.filter(({ selected }) => selected).map(({ value }) => value);

  async function pick(values: string[]): Promise<void> {
    await onPick(values);
    setDraft(undefined);
  }

  function onChange({ selectedOptions }: HTMLSelectElement): void {
    const values = [...selectedOptions].map(({ value }) => value);
    setDraft(values);
    if (!multiple) void pick(values);
  }

  // On a closed menu an arrow key picks the next option at once, which here would make a move.
  function openOnArrow(event: KeyboardEvent, menu: HTMLSelectElement): void {
    if (multiple || !event.key.startsWith('Arrow') || event.target !== menu || !('showPicker' in menu)) return;
    event.preventDefault();
    menu.showPicker();
  }

  return (
    <>
      <select
        aria-label={select.label}
        multiple={multiple}
        disabled={select.disabled}
        onChange={(event) => onChange(event.currentTarget)}
        onKeyDown={(event) => openOnArrow(event, event.currentTarget)}
      >
        <option disabled hidden={!multiple} selected={!multiple && picked.length === 0}>
          {select.label}
        </option>
        {select.options.map(({ label, value }) => (
          <option key={value} value={value} selected={picked.includes(value)}>
            {label}
          </option>
        ))}
      </select>
      {multiple && (
        <button class="button" disabled={select.disabled} onClick={() => void pick(picked)}>
          Select
        </button>
      )}
    </>
  );
}
