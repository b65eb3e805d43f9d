// Reads a suggestion aloud. A voice without `localService` sends its text to a server, so it is never used.
import { getPrimaryLanguage } from '../../text/language-tag.ts';
import { addListener } from '../dom.ts';

function findLocalVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && getPrimaryLanguage(lang.replace('_', '-')) === language);
  return voices.find((voice) => voice.default) ?? voices.find(({ lang }) => lang === navigator.language) ?? voices[0];
}

export function speakText(text: string, language: string): void {
  const voice = findLocalVoice(language);
  // With no voice set, the browser would choose one, which may be remote.
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** Calls `listener` once if `language` has a local voice: at once, or when the browser has listed its voices. */
export function onLocalVoice(language: string, signal: AbortSignal, listener: () => void): void {
  if (!window.speechSynthesis) return;
  if (findLocalVoice(language)) return void listener();
  const found = new AbortController();
  addListener(speechSynthesis, 'voiceschanged', AbortSignal.any([signal, found.signal]), () => {
    if (!findLocalVoice(language)) return;
    found.abort();
    listener();
  });
}
