// Every state of the interface in a page, with the text and the steps that lead to it.
import type { Session } from '../harness.ts';
import type { Fault, Tab } from './tab.ts';

interface InterfaceState {
  text: string;
  fault?: Fault;
  open(tab: Tab, session: Session): Promise<unknown>;
}

const LETTER =
  'Dear Ms Bell,\nI was glad to recieve your letter, becuase teh job is definately the one I want. I beleive that ' +
  'my experiance will be usefull to teh team, and we do not want to loose any time. I am availible from tommorow.';
const VOICES = [{ name: 'Local', lang: 'en-GB', localService: true }];

const pressAfter = (open: (tab: Tab) => Promise<void>, name: string, nextName: string) => async (tab: Tab) => {
  await open(tab);
  await tab.pressButton(name);
  await tab.getButton(nextName);
};

export const INTERFACE_STATES: Record<string, InterfaceState> = {
  card: { text: LETTER, open: (tab) => tab.openCard('teh') },
  glosses: {
    text: 'We do not want to loose the game today.',
    open: (tab) => tab.injectVoices(VOICES).then(() => tab.openCard('loose')),
  },
  offensive: {
    text: 'Kind regardds, Aida',
    fault: { issuePatch: { offensive: true } },
    open: (tab) => tab.openCard('regardds'),
  },
  unknown: {
    text: 'I recieve mail',
    fault: { issuePatch: { kind: 'unknown', sure: false } },
    open: (tab) => tab.openCard('recieve'),
  },
  conversion: { text: 'Salem, qalaisyn? Men senimen kezdesuge baramyn.', open: (tab) => tab.openCard('Salem') },
  lookUp: {
    text: 'We like the weather',
    open: (tab, session) => session.sendCommand('look-up').then(() => tab.getButton('whether')),
  },
  list: { text: LETTER, open: (tab) => tab.openList() },
  listAfterFixAll: { text: LETTER, open: pressAfter((tab) => tab.openList(), 'Fix all', 'Undo') },
  emptyList: { text: 'All is well here.', open: (tab) => tab.openList() },
  summary: { text: LETTER, open: (tab, session) => session.sendCommand('fix-all').then(() => tab.getButton('Undo')) },
  preview: { text: 'I will see u 2moro, thx', open: pressAfter((tab) => tab.openList(), 'Make standard', 'Apply') },
  turnOff: { text: LETTER, open: pressAfter((tab) => tab.openCard('recieve'), 'Turn off', 'Turn off on this site') },
  notice: {
    text: 'All is well here.',
    open: (tab, session) => session.sendCommand('make-standard').then(() => tab.waitForSnapshot(({ panel }) => panel)),
  },
};

/** Puts the text of `state` in the page's focused textarea, and opens its panel. */
export async function enterState(
  tab: Tab,
  session: Session,
  { text, fault = {}, open }: InterfaceState,
): Promise<void> {
  await tab.injectFault(fault);
  await tab.page.evaluate((value) => {
    const field = document.querySelector('textarea');
    field.value = value;
    field.dispatchEvent(new Event('input'));
  }, text);
  await tab.waitForSnapshot(({ badge, pendingCount }) => badge && pendingCount === 0);
  await open(tab, session);
}
