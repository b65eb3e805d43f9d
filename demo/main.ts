import { attachSpellchecker } from 'tuzet/web';
import { SAMPLES } from '../src/popup/first-run/samples.ts';

const field = document.querySelector('#message') as HTMLTextAreaElement;
const settings = document.querySelector('#settings') as HTMLFormElement;
const autocorrectSwitch = document.querySelector('#autocorrect') as HTMLInputElement;
const errorOutput = document.querySelector('#error') as HTMLElement;

/** A later call replaces the earlier one. */
function applySettings(): void {
  attachSpellchecker(field, {
    ...Object.fromEntries(new FormData(settings)),
    autocorrect: autocorrectSwitch.checked,
    onError: ({ message }) => errorOutput.replaceChildren(message),
  });
}

/** Uses `insertText`, so that Ctrl+Z restores the user's text. */
function insertSample({ code, text }: (typeof SAMPLES)[number]): void {
  field.lang = code;
  field.focus();
  field.select();
  document.execCommand('insertText', false, text);
}

for (const sample of SAMPLES) {
  const button = Object.assign(document.createElement('button'), { lang: sample.code, textContent: sample.name });
  button.addEventListener('click', () => insertSample(sample));
  document.querySelector('#samples')?.append(button);
  if (sample.code !== 'en') settings.querySelector('select')?.add(new Option(sample.name, sample.code));
}
settings.addEventListener('change', applySettings);
field.value ||= SAMPLES[0].text;
applySettings();
