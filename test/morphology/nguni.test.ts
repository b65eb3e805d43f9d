import { expect, test } from 'vitest';
import { GRAMMARS } from '../../src/train/morphology/index.ts';
import { createGrammarAssertions, createSources } from './sources.ts';

const ANALYSED = `
  uvela u[SC1]-vel[VRoot]-a[VerbTerm]; bahamba ba[SC2]-hamb[VRoot]-a[VerbTerm]; sifunda si[SC7]-fund[VRoot]-a[VerbTerm]
  ukwenza ukw[Inf]-enz[VRoot]-a[VerbTerm]; isikole i[NPrePre7]-si[BPre7]-kole[NStem]
  ezikoleni e[LocPre]-zi[BPre8]-kole[NStem]-ini[LocSuf]; isitsha i[NPrePre7]-si[BPre7]-tsha[NStem]`;
const zulu = GRAMMARS.zulu(createSources({ 'lexicon/zu/sadilar2-morphology.tsv': ANALYSED }, 'uvela ngihamba sifunda'));
const { expectAccepted, expectRejected, getCost } = createGrammarAssertions(zulu);

test('known roots take prefixes and extensions that they are not attested with', () => {
  expectAccepted('ngivela bayafundisa sizohamba ezitsheni');
});

test('phonotactically invalid words are rejected', () => {
  expectRejected('ngivla ngvela uahamba ngienza hambx');
});

test('isiXhosa has its own first person', () => {
  const xhosa = createGrammarAssertions(
    GRAMMARS.xhosa(createSources({ 'lexicon/xh/sadilar2-morphology.tsv': ANALYSED }, 'ndivela')),
  );
  xhosa.expectAccepted('ndiyahamba');
  xhosa.expectRejected('ngiyahamba');
});

test('names take prefixes', () => {
  expect(getCost('ngu', zulu.openPrefixes)).toBeLessThan(Infinity);
  expect(getCost('ngx', zulu.openPrefixes)).toBe(Infinity);
});
