import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { getLocale, getMessage } from '../../locales/translate.ts';
import { SAMPLES } from './samples.ts';

export function Practice(): VNode {
  const [initialSample] = useState(() => SAMPLES.find(({ code }) => code === getLocale()) ?? SAMPLES[0]);
  const field = useRef<HTMLTextAreaElement>(null);

  /** Uses `insertText`, so that Ctrl+Z restores the user's text. */
  function insertSample({ code, text }: typeof initialSample): void {
    if (!field.current) return;
    field.current.lang = code;
    field.current.focus();
    field.current.select();
    document.execCommand('insertText', false, text);
  }

  useEffect(() => {
    const { length } = initialSample.text;
    field.current?.setSelectionRange(length, length);
    field.current?.focus();
  }, [initialSample]);

  return (
    <section class="practice">
      <label for="practice">{getMessage('welcomeTry')}</label>
      <textarea id="practice" ref={field} rows={4} lang={initialSample.code} defaultValue={initialSample.text} />
      <fieldset class="buttons" aria-labelledby="samples">
        <p id="samples">{getMessage('welcomeSamples')}</p>
        {SAMPLES.map((sample) => (
          <button type="button" key={sample.code} lang={sample.code} onClick={() => insertSample(sample)}>
            {sample.name}
          </button>
        ))}
      </fieldset>
    </section>
  );
}
