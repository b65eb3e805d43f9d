import type { ComponentChildren, VNode } from 'preact';
import { getLocale, getMessage } from '../../locales/translate.ts';

export type SectionName = 'languages' | 'dictionary' | 'replacements' | 'dismissals' | 'sites' | 'packs' | 'settings';

/** One section is open at a time; the URL's fragment selects the initial one. */
export function Section(props: { name: SectionName; count?: number; children: ComponentChildren }): VNode {
  return (
    <details id={props.name} name="section" open={location.hash === `#${props.name}`}>
      <summary>
        {getMessage(props.name)}
        {!!props.count && <span class="count">{props.count.toLocaleString(getLocale())}</span>}
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
