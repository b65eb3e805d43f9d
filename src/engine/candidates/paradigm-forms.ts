// The form that a writer was building from a stem of the wrong grade, or with another paradigm's suffix: tubas, toas.
import { FIRST_PARADIGM_CODE, NO_FORM, type ParadigmTables } from '../../model/paradigm-tables.ts';
import { findEntries } from '../../model/string-index.ts';
import { hashText } from '../../text/hash.ts';
import { memoize } from '../../text/memoize.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';

interface Paradigm {
  stemVariants: string[];
  cells: string[][];
}

const MAX_PARADIGMS_PER_STEM = 8;
const PARADIGM_CACHE_SIZE = 200;
/** Of a stem variant and a marker together. */
const MAX_ENDING_LENGTH = 9;
/** Of each part of a compound. */
const MIN_PART_LENGTH = 3;

function parseParadigm(encoded: string): Paradigm {
  const [stemVariants, ...cells] = encoded.split('|').map((field) => (field === NO_FORM ? [] : field.split(',')));
  return { stemVariants, cells };
}

export class ParadigmFormFinder {
  private readonly tables: ParadigmTables;
  private readonly lexicon: Lexicon;
  private readonly cellsByMarker = new Map<string, number[]>();
  private readonly getParadigm: (code: string) => Paradigm;

  constructor(tables: ParadigmTables, lexicon: Lexicon) {
    this.tables = tables;
    this.lexicon = lexicon;
    for (const [cell, markers] of tables.markers.entries()) {
      for (const marker of markers) this.cellsByMarker.set(marker, [...(this.cellsByMarker.get(marker) ?? []), cell]);
    }
    this.getParadigm = memoize(PARADIGM_CACHE_SIZE, (code) =>
      parseParadigm(tables.paradigms[code.charCodeAt(0) - FIRST_PARADIGM_CODE] ?? NO_FORM),
    );
  }

  /** Returns the correct forms for each reading of `typed`, or of its last compound part, as a stem and a marker. */
  findForms(typed: string): Set<string> {
    const forms = new Set<string>();
    for (let start = 0; start <= typed.length - MIN_PART_LENGTH; start++) {
      if (start > 0 && (start < MIN_PART_LENGTH || !this.lexicon.containsWord(typed.slice(0, start)))) continue;
      for (let end = Math.max(start + 1, typed.length - MAX_ENDING_LENGTH); end <= typed.length; end++) {
        const entries = findEntries(this.tables.stems, hashText(typed.slice(start, end)), MAX_PARADIGMS_PER_STEM);
        for (const { value } of entries) {
          for (const ending of this.correctEnding(typed.slice(end), this.getParadigm(value)))
            forms.add(typed.slice(0, end) + ending);
        }
      }
    }
    return forms;
  }

  /** Returns nothing for an `ending` that the paradigm has. */
  private correctEnding(ending: string, { stemVariants, cells }: Paradigm): string[] {
    const corrections = stemVariants
      .filter((variant) => ending.startsWith(variant))
      .flatMap((variant) => this.cellsByMarker.get(ending.slice(variant.length)) ?? [])
      .flatMap((cell) => cells[cell] ?? []);
    return corrections.length > 0 && cells.some((endings) => endings.includes(ending)) ? [] : corrections;
  }
}
