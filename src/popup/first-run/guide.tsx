import type { ComponentChildren, VNode } from 'preact';
import { getMessage } from '../../locales/translate.ts';

function GuideCard(props: { title: string; figure: VNode; children: ComponentChildren }): VNode {
  return (
    <section class="card">
      <div class="figure" aria-hidden="true" lang="en">
        {props.figure}
      </div>
      <h2>{props.title}</h2>
      <p>{props.children}</p>
    </section>
  );
}

/** Explains what Tuzet shows in a page. */
export function Guide(): VNode {
  const underlines = (
    <span>
      <span class="wavy">recieve</span> <span class="dotted">there</span> letter
    </span>
  );
  const counts = (
    <>
      <span class="badge">3</span>
      <span class="badge clean">✓</span>
    </>
  );
  const standardText = (
    <span>
      c u 2moro → <ins>See you tomorrow</ins>
    </span>
  );
  return (
    <div class="guide">
      <GuideCard title={getMessage('welcomeMarks')} figure={underlines}>
        {getMessage('welcomeWavy')} {getMessage('welcomeDotted')}
      </GuideCard>
      <GuideCard title={getMessage('welcomeCount')} figure={counts}>
        {getMessage('welcomeCountText')}
      </GuideCard>
      <GuideCard title={getMessage('commandMakeStandard')} figure={standardText}>
        {getMessage('welcomeStandardText')}
      </GuideCard>
    </div>
  );
}
