import { HunspellReader } from 'hunspell-reader';

export interface HunspellForms {
  forms: string[];
  /** The forms with the NOSUGGEST flag. */
  unsuggested: string[];
}

/** Expands the dictionary at `basePath` (.aff and .dic). Compounds are not generated. */
export async function expandHunspellDictionary(basePath: string): Promise<HunspellForms> {
  const reader = await HunspellReader.createFromFiles(`${basePath}.aff`, `${basePath}.dic`);
  const result: HunspellForms = { forms: [], unsuggested: [] };
  for (const { word, flags } of reader.seqAffWords()) {
    if (flags.isForbiddenWord || flags.isOnlyAllowedInCompound || flags.isNeedAffix) continue;
    result.forms.push(word);
    if (flags.isNoSuggest) result.unsuggested.push(word);
  }
  return result;
}
