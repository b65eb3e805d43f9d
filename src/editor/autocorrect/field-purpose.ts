import { getIdentifiers, getLabels } from '../fields/labels.ts';

/** Rich editors set `autocorrect="off"` by default, so there it is no request by the page. */
const OPTED_OUT_CONTROL = ':is(input, textarea):is([autocorrect=off i], [type=search], [role=searchbox])';
const NAME_OR_QUERY_LABEL =
  /name|login|city|street|address|company|search|имя|фамили|город|адрес|поиск|(^| )(аты|тегі|q( |$))|nimi|otsi|igama/i;

/** False for a field that holds a name, an address or a query, in which an unknown word is probably intended. */
export function allowsAutocorrect(element: Element): boolean {
  if (element.matches(OPTED_OUT_CONTROL)) return false;
  if (element.localName !== 'input') return true;
  return !NAME_OR_QUERY_LABEL.test([...getIdentifiers(element), ...getLabels(element)].join(' '));
}
