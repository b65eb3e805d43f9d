// Finds the affixes that apply to a stem, without generating its forms.
import { type Affix, createAffixes } from '../../engine/lexicon/hunspell/affix-index.ts';
import type { Stem } from '../../engine/lexicon/hunspell/stem-table.ts';
import type { AffixRow } from '../../model/hunspell-tables.ts';
import { appendToGroup } from '../counter.ts';

/** The affixes of one flag that apply to some stem and strip the same text. Instances are interned. */
export interface Paradigm {
  id: number;
  stripLength: number;
  affixes: Affix[];
  /** The first stem that it applied to. */
  sample: string;
}

/** The affixes of one flag with the same strip and condition. */
interface AffixGroup {
  id: number;
  strip: string;
  condition: RegExp;
  /** The part of `condition` that tests the character next to the affix. */
  edgeCondition: RegExp;
  affixes: Affix[];
}

const CONDITION_ATOM = /\[(?:\\.|[^\]])*\]|\\.|[^^$]/gu;

export class ParadigmIndex {
  private readonly isSuffix: boolean;
  private readonly groupsByFlag = new Map<string, AffixGroup[]>();
  /** Keyed by a flag and the stem's character next to the affix. */
  private readonly groupsByEdge = new Map<number, AffixGroup[]>();
  private readonly paradigms = new Map<string, Paradigm>();

  constructor(rows: readonly AffixRow[], side: 'prefix' | 'suffix') {
    this.isSuffix = side === 'suffix';
    const groups = new Map<string, Affix[]>();
    for (const [index, affix] of createAffixes(rows).entries()) {
      appendToGroup(groups, `${affix.flag} ${affix.strip} ${rows[index][4]}`, affix);
    }
    for (const [id, affixes] of [...groups.values()].entries()) {
      const { flag, strip, condition } = affixes[0];
      const atoms = condition.test('') ? [] : (condition.source.match(CONDITION_ATOM) ?? []);
      const edgeCondition = new RegExp(atoms.at(this.isSuffix ? -1 : 0) ?? '', 'u');
      appendToGroup(this.groupsByFlag, flag, { id, strip, condition, edgeCondition, affixes });
    }
  }

  findParadigms({ text, flags }: Stem): Paradigm[] {
    const paradigms: Paradigm[] = [];
    for (let index = 0; index < flags.length; index++) {
      const matches = this.findGroups(flags[index], text).filter(
        ({ strip, condition }) =>
          (this.isSuffix ? text.endsWith(strip) : text.startsWith(strip)) && condition.test(text),
      );
      for (const match of matches) {
        const groups = matches.filter(({ strip }) => strip === match.strip);
        if (groups[0] === match) paradigms.push(this.internParadigm(groups, text));
      }
    }
    return paradigms;
  }

  private findGroups(flag: string, text: string): AffixGroup[] {
    const edge = text.charAt(this.isSuffix ? text.length - 1 : 0);
    const key = (flag.charCodeAt(0) << 16) | edge.charCodeAt(0);
    let groups = this.groupsByEdge.get(key);
    if (!groups) {
      groups = (this.groupsByFlag.get(flag) ?? []).filter(({ edgeCondition }) => edgeCondition.test(edge));
      this.groupsByEdge.set(key, groups);
    }
    return groups;
  }

  private internParadigm(groups: AffixGroup[], sample: string): Paradigm {
    const key = groups.map(({ id }) => id).join();
    let paradigm = this.paradigms.get(key);
    if (!paradigm) {
      const affixes = groups.flatMap((group) => group.affixes);
      paradigm = { id: this.paradigms.size, stripLength: groups[0].strip.length, affixes, sample };
      this.paradigms.set(key, paradigm);
    }
    return paradigm;
  }
}
