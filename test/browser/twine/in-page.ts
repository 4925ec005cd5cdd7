// These functions are sent to Chromium as text, so each can use nothing outside itself.

export type Move = { link: string } | { answer: string };

/** What a player sees after `move`. */
export interface View {
  move?: Move;
  text: string;
  links: string[];
  isNewPassage: boolean;
  /** Whether a question is still to be answered. */
  isAsking: boolean;
  /** Whether a dialog has stopped the passage halfway. The page then holds later text too, with its macros not yet run. */
  isHalfway: boolean;
  error?: string;
}

/** Runs before the engine. Its timers then wait for `passTime`, so that no transition takes real time. */
export function installClock() {
  const timers = new Map();
  let [now, count] = [0, 0];
  const add = (run, wait, repeats?) => (timers.set(++count, { run, at: now + (wait || 0), repeats }), count);
  const clear = (id) => timers.delete(id);
  performance.now = () => now;
  Object.assign(window, {
    setTimeout: (run, wait, ...args) => add(() => run(...args), wait),
    setInterval: (run, wait) => add(run, wait, Math.max(wait || 0, 100)),
    requestAnimationFrame: (run) => add(() => run(now), 200),
    clearTimeout: clear,
    clearInterval: clear,
    cancelAnimationFrame: clear,
    async passTime(span) {
      for (const end = now + span; ;) {
        // A message comes only after every promise that is ready has run.
        await new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.addEventListener('message', resolve);
          port1.start();
          port2.postMessage(0);
        });
        const next = Math.min(...[...timers.values()].map(({ at }) => at));
        if (next > end) return void (now = end);
        now = next;
        for (const [id, timer] of timers) {
          if (timer.at > now) continue;
          if (timer.repeats) timer.at += timer.repeats;
          else timers.delete(id);
          timer.run();
        }
      }
    },
  });
}

/** Moves each engine's scripts to addresses of their own, so that Chromium compiles them once and not for every story. */
export function installFormats(formats: string[][]) {
  const hoisted = (html) =>
    html.replace(/(<script\b[^>]*)>([^]*?)<\/script>/g, (_, opens, code) => {
      const address = URL.createObjectURL(new Blob([code], { type: 'text/javascript;charset=utf-8' }));
      return `${opens} src="${address}"></script>`;
    });
  window['formats'] = Object.fromEntries(formats.map(([name, html]) => [name, hoisted(html)]));
}

/** Answers every question and follows links: those of `route` that it finds, or else one for each of the `dice`. */
export async function walk({ format, data, dice, route }): Promise<View[]> {
  document.querySelector('iframe')?.remove();
  sessionStorage.clear();
  localStorage.clear();
  const frame = document.createElement('iframe');
  // Out of sight, it is never painted.
  frame.style.visibility = 'hidden';
  frame.srcdoc = window['formats'][format].replace('{{STORY_DATA}}', () => data);
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve);
    document.body.append(frame);
  });
  const page: any = frame.contentWindow;
  const all = (selector, within = page.document): any[] =>
    [...within.querySelectorAll(selector)].filter((each) => !each.closest('.transition-out, .passage-out, tw-sidebar'));
  const CYCLE = '.macro-cycle, tw-expression[name="cycling-link" i] tw-link, tw-expression[name="cyclinglink"] tw-link';
  const TOGGLE = 'input[type=checkbox], input[type=radio]';
  const FIELD = `input, textarea, select, ${CYCLE}`;
  const passage = () => all('tw-passage, #passages .passage').at(-1);
  const links = () =>
    all(`tw-link, .enchantment-link, a.link-internal, button, ${TOGGLE}`, passage()).filter(
      (link) => !link.matches(CYCLE) && !link.closest('tw-dialog') && link.checkVisibility(),
    );
  // A checkbox or radio button counts as a link, whose label shows whether it is ticked.
  const labelOf = (element) =>
    element.matches(TOGGLE)
      ? `${(element.type === 'radio' ? '○◉' : '☐☑')[Number(element.checked)]} ${labelOf(element.labels[0])}`
      : element.textContent.trim();
  function textOf(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(`${FIELD}, tw-sidebar, tw-backdrop, .transition-out`))
      return '';
    if (page.getComputedStyle(node).display === 'none') return '';
    const inside = [...node.childNodes].map(textOf).join('');
    return node.matches('br, tw-consecutive-br, div, p') ? ` ${inside} ` : inside;
  }

  const views: View[] = [];
  let [shown, answered] = [undefined, 0];
  const fields = () => all(FIELD, passage()).filter((field) => !field.matches(TOGGLE));
  const question = () => all('tw-dialog')[0] ?? (answered ? undefined : fields()[0]);
  async function look(move?: Move) {
    await page.passTime(2000);
    const isNewPassage = shown !== passage();
    shown = passage();
    if (isNewPassage) answered = 0;
    const error = all('tw-error, .error-view, .harlowe-crash')[0]?.textContent.slice(0, 200);
    const [text, labels] = [textOf(shown), links().map(labelOf)];
    views.push({
      move,
      text,
      links: labels,
      isNewPassage,
      isAsking: Boolean(question()),
      isHalfway: all('tw-dialog').length > 0,
      error,
    });
  }
  const typed = dice[1] < 0.25 ? '' : 'optTyped';
  function enter(field, value) {
    field.value = value;
    for (const type of ['input', 'change']) field.dispatchEvent(new page.Event(type, { bubbles: true }));
    return { answer: value };
  }
  function answer(field, isFirst): Move {
    if (field.matches('tw-dialog')) {
      const [box, buttons] = [field.querySelector('input'), all('tw-link', field)];
      const button = buttons.find((each) => labelOf(each) === (box || isFirst ? 'OK' : 'Cancel'));
      const move = box ? enter(box, typed) : { answer: labelOf(button) };
      button.click();
      return move;
    }
    answered++;
    if (field.matches('select')) {
      const option = field.options[isFirst ? 0 : 1];
      enter(field, option.value);
      return { answer: labelOf(option) };
    }
    if (!field.matches(CYCLE)) return enter(field, field.type === 'number' ? '41' : typed);
    if (!isFirst) field.click();
    return { answer: labelOf(fields()[0]) };
  }

  await look();
  for (const [at, roll] of dice.entries()) {
    while (question() && !views.at(-1)?.error && views.length < 50) await look(answer(question(), dice[0] < 0.5));
    if (views.at(-1)?.error) break;
    const labels = links().map(labelOf);
    const label = route ? route[at] : labels[Math.floor(roll * labels.length)];
    if (!labels.includes(label)) continue;
    links()[labels.indexOf(label)].click();
    await look({ link: label });
  }
  return views;
}
