import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, KeyInput, Page } from 'puppeteer-core';
import { waitUntil } from '../harness.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Control extends Box {
  /** The accessible name. */
  name: string;
  text: string;
  focused: boolean;
}

/** What `probe.js` reports. */
export interface Snapshot {
  overlayCount: number;
  underlines: (Box & { word: string; stroke: string; strokeWidth: number; dotted: boolean })[];
  highlights: (Box & { style: string })[];
  /** The list's scrolling area, and then each of its rows. */
  rows: Box[];
  /** Each utterance, as `voice: text`. */
  spoken: string[];
  panel?: Control & { html: string; colourScheme: string; animated: boolean };
  buttons: Control[];
  /** The marks of autocorrect. */
  corrections: (Box & { name: string })[];
  badge?: Control;
  announced: string;
  /** How many of the content script's timers have run. */
  timerRunCount: number;
  /** Timers and animation frames that are still to run, and requests that await a reply. */
  pendingCount: number;
}

/** What the probe does to the `check` requests that the real worker answers. */
export interface Fault {
  delayMs?: number;
  /** Delays the replies to `autocorrect` requests. */
  autocorrectDelayMs?: number;
  /** Holds requests of this type until another fault replaces this one. */
  blockedRequestType?: string;
  isUnanswered?: boolean;
  error?: string;
  /** Overwrites these fields of every issue. */
  issuePatch?: object;
}

/** Time with nothing pending, after which the content script counts as idle. */
const IDLE_MS = 200;

const TAKE_SNAPSHOT = `(() => {
  let snapshot = 'null';
  const onAnswer = (event) => { snapshot = event.detail; };
  document.addEventListener('probe-answer', onAnswer);
  document.dispatchEvent(new Event('probe'));
  document.removeEventListener('probe-answer', onAnswer);
  return snapshot;
})()`;

/** Drives a page by mouse and keyboard, and reads Tuzet's interface through the probe. */
export class Tab {
  /** The frame to take snapshots of; frames of the same origin are seen from there too. */
  frame: Frame;

  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
    this.frame = page.mainFrame();
  }

  getSnapshot(): Promise<Snapshot> {
    return waitUntil(
      async () => JSON.parse((await this.frame.evaluate(TAKE_SNAPSHOT)) as string) as Snapshot | null,
      'the probe',
    );
  }

  /** Waits until `pick` finds something in what is shown. */
  waitForSnapshot<T>(pick: (snapshot: Snapshot) => T, description = String(pick)): Promise<NonNullable<T>> {
    return waitUntil(async () => pick(await this.getSnapshot()), description);
  }

  /** The words with a wavy underline. Dotted ones are left out, since they vary with the models. */
  getUnderlinedWords = async (): Promise<string[]> =>
    (await this.getSnapshot()).underlines.flatMap(({ word, dotted }) => (dotted ? [] : word));

  /** The model of a gallery editor, or else the value of the page's first textarea. */
  getText = (): Promise<string> =>
    this.page.evaluate(() => window.editor?.text() ?? document.querySelector('textarea')?.value);

  evaluate(script: string): Promise<unknown> {
    return this.page.evaluate(script);
  }

  /** Whether the browser's own checker is on for the first element that matches `selector`. */
  hasNativeSpellcheck = (selector = 'textarea'): Promise<boolean> =>
    this.frame.$eval(selector, (element) => (element as HTMLElement).spellcheck);

  async injectFault(fault: Fault): Promise<void> {
    await this.getSnapshot();
    const dispatch = (detail: string) => void document.dispatchEvent(new CustomEvent('probe-fault', { detail }));
    await this.frame.evaluate(dispatch, JSON.stringify(fault));
  }

  async injectVoices(voices: Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService'>[]): Promise<void> {
    await this.getSnapshot();
    const dispatch = (detail: string) => void document.dispatchEvent(new CustomEvent('probe-voices', { detail }));
    await this.frame.evaluate(dispatch, JSON.stringify(voices));
  }

  /** Waits until Tuzet has attached to a field. A shortcut before that does nothing. */
  async waitForOverlay(): Promise<void> {
    await this.waitForSnapshot(({ overlayCount }) => overlayCount > 0);
  }

  /** Waits out the debounce and its requests, for tests of what does not happen. */
  async waitForIdle(): Promise<void> {
    await waitUntil(async () => {
      if ((await this.getSnapshot()).pendingCount > 0) return false;
      await sleep(IDLE_MS);
      return (await this.getSnapshot()).pendingCount === 0;
    }, 'the timers to stop');
  }

  /** Waits until the browser has rendered a whole frame. */
  async waitForFrames(): Promise<void> {
    await this.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
  }

  type(text: string): Promise<void> {
    return this.page.keyboard.type(text);
  }

  /** Each is a key, or keys held together such as `Control+z`. */
  async pressKeys(...chords: string[]): Promise<void> {
    for (const chord of chords) {
      const keys = chord.split('+') as KeyInput[];
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
    }
  }

  click({ x, y, width, height }: Box, button: 'left' | 'right' = 'left'): Promise<void> {
    return this.page.mouse.click(Math.round(x + width / 2), Math.round(y + height / 2), { button });
  }

  /** Holds the primary button down until `page.mouse.up`. */
  async pressMouseButton({ x, y, width, height }: Box): Promise<void> {
    await this.page.mouse.move(Math.round(x + width / 2), Math.round(y + height / 2));
    await this.page.mouse.down();
  }

  /** The box of the word above an underline. */
  async getWordBox(word: string): Promise<Box> {
    const line = await this.waitForSnapshot(({ underlines }) => underlines.find((found) => found.word === word), word);
    return { ...line, y: line.y - 10, height: 10 };
  }

  async openCard(word: string): Promise<void> {
    await this.click(await this.getWordBox(word));
    await this.waitForSnapshot(({ panel }) => panel?.name.includes(word), `the card for ${word}`);
  }

  async openList(): Promise<void> {
    await this.click(await this.waitForSnapshot(({ badge }) => badge));
    await this.waitForSnapshot(({ panel }) => panel?.html.includes('panel list'), 'the list');
  }

  getButton(name: string): Promise<Control> {
    return this.waitForSnapshot(({ buttons }) => buttons.find((button) => button.name === name), name);
  }

  getButtonNames = async (): Promise<string[]> => (await this.getSnapshot()).buttons.map(({ name }) => name);

  getFocusedName = async (): Promise<string | undefined> =>
    (await this.getSnapshot()).buttons.find(({ focused }) => focused)?.name;

  async pressButton(name: string): Promise<void> {
    await this.click(await this.getButton(name));
  }

  /** Waits until a change has been made and the caret is back. */
  async waitForFix(): Promise<void> {
    await this.waitForSnapshot(({ announced }) => /^Changes made: \d+$/.test(announced));
  }

  async applyFix(word: string, button: string): Promise<void> {
    await this.openCard(word);
    await this.pressButton(button);
    await this.waitForFix();
  }
}
