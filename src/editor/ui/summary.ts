import type { Host } from '../host.ts';
import type { RenderState } from '../state/render-state.ts';

/** Text that was not checked is never reported as free of issues. */
export function formatSummary(host: Host, state: RenderState): string {
  const { hasFailed, isPending, issueCount, uncheckedWordCount } = state;
  if (hasFailed) return host.getMessage('fieldNotChecked');
  if (uncheckedWordCount > 0) return host.getMessage('listPartlyChecked', issueCount, uncheckedWordCount);
  if (issueCount > 0) return host.getMessage('listCount', issueCount);
  return host.getMessage(isPending ? 'fieldChecking' : 'listEmpty');
}
