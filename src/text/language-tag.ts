/** Returns the primary language subtag of a BCP 47 tag: `en` for `en-GB`. */
export function getPrimaryLanguage(tag: string): string {
  return tag.split('-', 1)[0].toLowerCase();
}
